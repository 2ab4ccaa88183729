#pragma once

#include <string>
#include <vector>

#include "wendgate/logic/rule.hpp"

namespace wendgate::logic {

/// An index into Graph::sections.
using SectionId = int;

/// `"*"` in a logic file.
inline constexpr SectionId anywhere = -1;

struct Gate {
  std::string id;
  SectionId from = 0;  ///< May be `anywhere` on a one-way gate.
  SectionId to = 0;
  Rule rule;         ///< `needs` is tested at every crossing; the effects happen at the first.
  std::string lock;  ///< Gates that name the same lock share their first crossing.
  bool one_way = false;
  bool mishap = false;
};

struct Event {
  std::string id;
  std::vector<SectionId> at;  ///< Sections, or `anywhere` alone.
  Rule rule;
  bool repeat = false;
  bool mishap = false;
};

struct Goal {
  std::vector<SectionId> at;
  Condition needs;
};

struct Quest {
  std::string id;
  Condition settled;
};

/// A level with no tiles: sections, the gates between them and the events in them.
struct Graph {
  Names names;
  std::vector<std::string> sections;
  SectionId start = 0;
  Goal goal;
  Amounts inventory;
  Amounts limits;
  std::vector<Gate> gates;
  std::vector<Event> events;
  std::vector<Quest> quests;
};

/// Throws an Error that names the gate or event, if the graph breaks a rule of the logic file.
void validate(const Graph& graph);

}  // namespace wendgate::logic
