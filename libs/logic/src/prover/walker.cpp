#include "prover/walker.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace wendgate::logic {

Walker::Walker(const Board& board) : board_(board), visit_of_(board.places, unseen) {
  restart_after({});
}

void Walker::restart_after(std::span<const StepId> path) {
  position_ = board_.start;
  for (const StepId id : path) go_and_take(id);
  effort_ += std::ssize(path);
  look_afresh();
}

std::optional<int> Walker::distance_to(StepId id) {
  const Step& step = board_.steps[id];
  ++effort_;
  if (!step.is_open(position_.counts)) return std::nullopt;
  if (step.from == anywhere) return 0;
  while (visit_of_[step.from] == unseen) {
    if (next_visit_ < std::ssize(visits_)) {
      look_from(visits_[next_visit_].place, next_visit_);
      ++next_visit_;
    } else if (!has_jumped_) {
      has_jumped_ = true;
      look_from(anywhere, 0);
    } else {
      return std::nullopt;
    }
  }
  return visit_of_[step.from];
}

std::vector<StepId> Walker::walks_to(StepId id) const {
  const PlaceId place = board_.steps[id].from;
  std::vector<StepId> walks;
  for (int visit = place == anywhere ? 0 : visit_of_[place]; visit != 0;
       visit = visits_[visit].parent) {
    walks.push_back(visits_[visit].walk);
  }
  std::ranges::reverse(walks);
  return walks;
}

void Walker::take(StepId id) {
  go_and_take(id);
  look_afresh();
}

void Walker::go_and_take(StepId id) {
  if (board_.steps[id].from != anywhere) position_.at = board_.steps[id].from;
  board_.take(id, position_);
}

void Walker::look_afresh() {
  for (const Visit& visit : visits_) visit_of_[visit.place] = unseen;
  visits_.assign(1, {.place = position_.at});
  visit_of_[position_.at] = 0;
  next_visit_ = 0;
  has_jumped_ = false;
}

void Walker::look_from(PlaceId place, int visit) {
  effort_ += std::ssize(board_.leaving(place));
  for (const StepId id : board_.leaving(place)) {
    const Step& step = board_.steps[id];
    if (step.moves() && visit_of_[step.to] == unseen && step.is_walk() &&
        step.rule.needs.holds(position_.counts)) {
      visit_of_[step.to] = static_cast<int>(visits_.size());
      visits_.push_back({step.to, visit, id});
    }
  }
}

std::vector<StepId> with_walks(const Board& board, std::span<const StepId> path) {
  std::vector<StepId> steps;
  Walker walker(board);
  for (const StepId id : path) {
    if (!walker.distance_to(id)) throw std::logic_error("the prover's path has a gap");
    std::ranges::copy(walker.walks_to(id), std::back_inserter(steps));
    steps.push_back(id);
    walker.take(id);
  }
  return steps;
}

std::vector<StepId> without_walks(const Board& board, std::span<const StepId> path) {
  std::vector<StepId> steps;
  for (const StepId id : path) {
    const bool implies_walks = board.steps[id].from != anywhere;
    while (implies_walks && !steps.empty() && board.steps[steps.back()].is_walk()) steps.pop_back();
    steps.push_back(id);
  }
  return steps;
}

}  // namespace wendgate::logic
