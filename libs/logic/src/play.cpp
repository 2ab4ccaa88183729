#include "wendgate/logic/play.hpp"

#include <algorithm>
#include <map>
#include <string_view>

namespace wendgate::logic {
namespace {

bool covers(std::span<const SectionId> sections, SectionId section) {
  return std::ranges::any_of(sections, [&](SectionId s) { return s == section || s == anywhere; });
}

bool leads(const Gate& gate, SectionId from, SectionId to) {
  if (gate.to == to && (gate.from == from || gate.from == anywhere)) return true;
  return !gate.one_way && gate.to == from && gate.from == to;
}

}  // namespace

Play::Play(const Graph& graph) : graph_(&graph) {
  std::map<std::string_view, int> first_with_lock;
  locks_.reserve(graph.gates.size());
  for (const Gate& gate : graph.gates) {
    const int index = static_cast<int>(locks_.size());
    locks_.push_back(gate.lock.empty() ? index
                                       : first_with_lock.emplace(gate.lock, index).first->second);
  }
}

State Play::start() const {
  State state{.at = graph_->start,
              .counts = std::vector<Count>(graph_->names.size()),
              .opened = std::vector<bool>(graph_->gates.size()),
              .used = std::vector<bool>(graph_->events.size())};
  for (const auto [name, count] : graph_->inventory) state.counts[name] = count;
  return state;
}

bool Play::is_won(const State& state) const {
  return covers(graph_->goal.at, state.at) && graph_->goal.needs.holds(state.counts);
}

bool Play::is_mishap(Move move) const {
  return move.kind == Move::Kind::cross ? graph_->gates[move.index].mishap
                                        : graph_->events[move.index].mishap;
}

bool Play::allows(const State& state, Move move) const {
  if (is_won(state)) return false;
  if (move.kind == Move::Kind::cross) {
    const Gate& gate = graph_->gates[move.index];
    return leads(gate, state.at, move.to) && gate.rule.needs.holds(state.counts) &&
           (state.opened[lock_of(move.index)] || gate.rule.is_affordable(state.counts));
  }
  const Event& event = graph_->events[move.index];
  return move.to == state.at && !state.used[move.index] && covers(event.at, state.at) &&
         event.rule.needs.holds(state.counts) && event.rule.is_affordable(state.counts);
}

std::vector<Move> Play::moves(const State& state) const {
  std::vector<Move> allowed;
  const auto offer = [&](Move move) {
    if (allows(state, move)) allowed.push_back(move);
  };
  for (int index = 0; index < std::ssize(graph_->gates); ++index) {
    const Gate& gate = graph_->gates[index];
    offer({Move::Kind::cross, index, !gate.one_way && gate.to == state.at ? gate.from : gate.to});
  }
  for (int index = 0; index < std::ssize(graph_->events); ++index) {
    offer({Move::Kind::use, index, state.at});
  }
  return allowed;
}

void Play::make(State& state, Move move) const {
  state.at = move.to;
  if (move.kind == Move::Kind::use) {
    const Event& event = graph_->events[move.index];
    event.rule.apply(state.counts, graph_->limits);
    state.used[move.index] = !event.repeat;
    return;
  }
  const Rule& rule = graph_->gates[move.index].rule;
  if (rule.has_effects() && !state.opened[lock_of(move.index)]) {
    rule.apply(state.counts, graph_->limits);
    state.opened[lock_of(move.index)] = true;
  }
}

std::optional<State> Play::replay(std::span<const Move> trace) const {
  State state = start();
  for (const Move move : trace) {
    if (!allows(state, move)) return std::nullopt;
    make(state, move);
  }
  return state;
}

}  // namespace wendgate::logic
