#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "wendgate/logic/graph.hpp"

namespace wendgate::logic {

inline constexpr std::size_t largest_logic_file = std::size_t{64} << 20;

/// Reads and validates a logic file's text. An Error names the place and the cause, not the file.
Graph parse_graph(std::string_view json);

/// The logic file, one gate or event a line.
std::string graph_text(const Graph& graph);

/// A drawing for Graphviz.
std::string dot_text(const Graph& graph);

}  // namespace wendgate::logic
