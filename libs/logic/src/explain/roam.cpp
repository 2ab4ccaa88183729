#include "explain/roam.hpp"

#include <algorithm>

namespace wendgate::logic {

std::vector<std::vector<Move>> moves_by_section(const Graph& graph) {
  std::vector<std::vector<Move>> moves(graph.sections.size() + 1);
  const auto offer = [&](SectionId from, Move move) {
    if (rule_of(graph, move).needs.is_never()) return;
    (from == anywhere ? moves.back() : moves[from]).push_back(move);
  };
  for (int index = 0; index < std::ssize(graph.events); ++index) {
    for (const SectionId at : graph.events[index].at) offer(at, {Move::Kind::use, index, at});
  }
  for (int index = 0; index < std::ssize(graph.gates); ++index) {
    const Gate& gate = graph.gates[index];
    offer(gate.from, {Move::Kind::cross, index, gate.to});
    if (!gate.one_way) offer(gate.to, {Move::Kind::cross, index, gate.from});
  }
  return moves;
}

const Rule& rule_of(const Graph& graph, Move move) {
  return move.kind == Move::Kind::use ? graph.events[move.index].rule
                                      : graph.gates[move.index].rule;
}

bool is_deed(const Play& play, const State& state, Move move) {
  return move.kind == Move::Kind::use || play.is_mishap(move) ||
         (rule_of(play.graph(), move).has_effects() && !state.opened[play.lock_of(move.index)]);
}

Roam::Roam(const Play& play)
    : play_(&play),
      moves_(moves_by_section(play.graph())),
      is_reached_(play.graph().sections.size()),
      entries_(play.graph().sections.size()) {}

void Roam::look_from(State state) {
  for (const SectionId section : sections_) is_reached_[section] = false;
  sections_.assign(1, state.at);
  is_reached_[state.at] = true;
  deeds_.clear();
  const auto attempt = [&](Move move) {
    if (move.to == anywhere) move.to = state.at;
    if (is_deed(*play_, state, move)) {
      if (play_->allows(state, move)) deeds_.push_back({state.at, move});
    } else if (!is_reached_[move.to] && play_->allows(state, move)) {
      is_reached_[move.to] = true;
      entries_[move.to] = {state.at, move};
      sections_.push_back(move.to);
    }
  };
  for (std::size_t next = 0; next < sections_.size(); ++next) {
    state.at = sections_[next];
    std::ranges::for_each(moves_[state.at], attempt);
    if (next == 0) std::ranges::for_each(moves_.back(), attempt);
  }
}

Trace Roam::walk_to(SectionId section) const {
  Trace walk;
  for (; section != sections_.front(); section = entries_[section].from) {
    walk.push_back(entries_[section].move);
  }
  std::ranges::reverse(walk);
  return walk;
}

}  // namespace wendgate::logic
