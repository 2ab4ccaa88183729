#include "prover/state_space.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "prover/focus.hpp"
#include "prover/gather.hpp"

namespace wendgate::logic {
namespace {

constexpr std::int64_t bytes_per_state = 256;

/// Seven bits to a byte, since nearly every count is small.
std::string packed(const Position& position) {
  std::string bytes;
  bytes.reserve(position.counts.size() + 1);
  const auto put = [&](Count number) {
    for (; number >= 0x80; number >>= 7) bytes += static_cast<char>((number & 0x7F) | 0x80);
    bytes += static_cast<char>(number);
  };
  put(position.at);
  for (const Count count : position.counts) put(count);
  return bytes;
}

Position unpacked(std::string_view bytes, int names) {
  std::size_t next = 0;
  const auto get = [&] {
    Count number = 0;
    for (int shift = 0;; shift += 7) {
      const auto byte = static_cast<unsigned char>(bytes[next++]);
      number |= Count{byte & 0x7F} << shift;
      if (byte < 0x80) return number;
    }
  };
  Position position{static_cast<PlaceId>(get()), std::vector<Count>(names)};
  std::ranges::generate(position.counts, get);
  return position;
}

/// Whether the study is of another home, or fears a place that is now safe or out of reach.
bool is_stale(const Study& study, const Region& region, const Outlook& outlook) {
  return !region.holds(study.origin) ||
         std::ranges::any_of(study.homing.perilous, [&](PlaceId place) {
           return region.holds(place) || !outlook.places.has(place);
         });
}

/// A win that is open wherever the player goes and whatever happens, as a quest is once its giver
/// has died. Nothing after that needs searching.
std::optional<StepId> standing_win(const Board& board, const Outlook& outlook) {
  for (const StepId id : board.leaving(anywhere)) {
    const Rule& rule = board.steps[id].rule;
    if (board.steps[id].wins() && rule.spends.empty() &&
        !rule.needs.may_be(false, outlook.bounds)) {
      return id;
    }
  }
  return std::nullopt;
}

/// Without mishaps, such as the defeat that would be the only way home.
bool may_win_unaided(const Board& board, const Position& position, const Outlook& outlook) {
  Marks own(board.size());
  for (const StepId id : outlook.order) {
    if (!board.steps[id].mishap) own.add(id);
  }
  return foresee(board, position.counts, {&position.at, 1}, &own).may_win;
}

/// Leaves out moves within the region, which change nothing.
std::vector<StepId> own_steps_first(const Scene& scene, std::span<const StepId> steps) {
  std::vector<StepId> ordered;
  for (const bool mishap : {false, true}) {
    for (const StepId id : steps) {
      const Step& step = scene.board.steps[id];
      const bool matters = step.wins() || step.rule.has_effects() || scene.region.excludes(step.to);
      if (matters && step.mishap == mishap) ordered.push_back(id);
    }
  }
  return ordered;
}

}  // namespace

StateSpace::Arrival StateSpace::begin() {
  const Outlook outlook = foresee(board_, board_.start.counts, {&board_.start.at, 1}, nullptr);
  if (!outlook.may_win) return add({});
  studies_.push_back(study(board_.start, outlook));
  return arrive({.study = &studies_.front()}, board_.start);
}

StateSpace::Arrival StateSpace::follow(StateId from, StepId step) {
  Position position = unpacked(states_[from].position, board_.names());
  board_.take(step, position);
  return arrive(child_of(from, {step}), std::move(position));
}

StateSpace::Arrival StateSpace::rush(StateId from, std::span<const StepId> steps) {
  const Study& known = *states_[from].study;
  Marks wanted = known.harmless;
  for (const StepId id : steps) wanted.add(id);
  Position position = unpacked(states_[from].position, board_.names());
  std::vector<StepId> path = gather(board_, known, wanted, position);
  return arrive(child_of(from, std::move(path)), std::move(position));
}

bool StateSpace::complete(StateId state) {
  Record& record = states_[state];
  if (std::exchange(record.is_complete, true)) return false;
  const Position position = unpacked(record.position, board_.names());
  const Outlook outlook = foresee(board_, position.counts, {&position.at, 1}, record.scope);
  const Region region(board_, position.at, outlook);
  const Scene scene{board_, position, outlook, region, record.study->homing.perilous};
  const Marks remaining = forget_the_rest(scene, reductions_).steps;

  const auto is_own = [&](StepId id) { return !board_.steps[id].mishap; };
  const auto own_before = std::ranges::count_if(record.choices, is_own);
  for (const StepId id : focus(scene, remaining, Wins::kept, reductions_)) {
    if (std::ranges::count(record.choices, id) == 0) record.choices.push_back(id);
  }
  record.choices = own_steps_first(scene, record.choices);
  return std::ranges::count_if(record.choices, is_own) > own_before;
}

std::vector<StepId> StateSpace::path_to(StateId state) const {
  std::vector<StepId> path;
  for (; state != no_state; state = states_[state].parent) {
    path.insert(path.end(), states_[state].path.rbegin(), states_[state].path.rend());
  }
  std::ranges::reverse(path);
  return path;
}

Study StateSpace::study(const Position& position, const Outlook& outlook) {
  Study result = study_from(board_, position, outlook, perils_, reductions_);
  hides_perils_ |= result.hides_perils;
  return result;
}

StateSpace::Record StateSpace::child_of(StateId parent, std::vector<StepId> path) const {
  return {.parent = parent,
          .study = states_[parent].study,
          .scope = states_[parent].scope,
          .path = std::move(path)};
}

StateSpace::Arrival StateSpace::arrive(Record record, Position position) {
  const auto has_won = [&] {
    return !record.path.empty() && board_.steps[record.path.back()].wins();
  };
  if (!has_won()) {
    for (const StepId id : gather(board_, *record.study, record.study->harmless, position)) {
      record.path.push_back(id);
      reductions_.note_use(Reduction::gather);
    }
  }
  record.is_won = has_won();
  if (record.is_won) return add(std::move(record));

  const Outlook outlook = foresee(board_, position.counts, {&position.at, 1}, record.scope);
  if (!outlook.may_win) return add(std::move(record));
  if (const std::optional<StepId> win = standing_win(board_, outlook)) {
    record.path.push_back(*win);
    record.is_won = true;
    return add(std::move(record));
  }
  const Region region(board_, position.at, outlook);
  if (!region.is_home() && !may_win_unaided(board_, position, outlook)) {
    return add(std::move(record));
  }
  std::optional<Study> fresh;
  if (region.is_home() && is_stale(*record.study, region, outlook)) {
    fresh = study(position, outlook);
  }
  const Scene scene{board_, position, outlook, region,
                    (fresh ? *fresh : *record.study).homing.perilous};
  const Remainder remainder = forget_the_rest(scene, reductions_);
  const auto [entry, is_new] =
      known_.emplace(remainder.fingerprint, static_cast<StateId>(states_.size()));
  if (!is_new) return {entry->second, false};

  if (fresh) {
    record.study = &studies_.emplace_back(*fresh);
    cost_ += 1 + (board_.size() + board_.places * std::int64_t{sizeof(PlaceId)}) / bytes_per_state;
  }
  if (const auto scope = narrower_scope(scene, remainder)) {
    record.scope = &scopes_.emplace_back(*scope);
    cost_ += board_.size() / bytes_per_state;
  }
  record.position = packed(position);
  record.is_complete = !region.is_home() || !reductions_.allows(Reduction::put_off_wins);
  const Wins wins = record.is_complete ? Wins::kept : Wins::put_off;
  record.choices = own_steps_first(scene, focus(scene, remainder.steps, wins, reductions_));
  return add(std::move(record));
}

StateSpace::Arrival StateSpace::add(Record record) {
  const std::size_t steps = record.path.size() + record.choices.size();
  cost_ += 1 + static_cast<std::int64_t>(record.position.size() + steps * sizeof(StepId)) /
                   bytes_per_state;
  states_.push_back(std::move(record));
  return {static_cast<StateId>(states_.size()) - 1, true};
}

}  // namespace wendgate::logic
