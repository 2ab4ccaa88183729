#include "prover/switch_escape.hpp"

#include <algorithm>

#include "prover/ground.hpp"

namespace wendgate::logic {
namespace {

/// Few switches are tried first, since that is quick and usually enough.
constexpr int few_switches = 2;
constexpr int many_switches = 10;
constexpr int most_situations = 1 << 18;

/// What the ground's ways read, and then what it takes to change that.
std::vector<NameId> nearby_switches(const Landmarks& landmarks, const Ground& ground) {
  const Outlook& outlook = landmarks.outlook();
  std::vector<NameId> switches;
  const auto add = [&](NameId name) {
    // Spending from a count above 1 may or may not leave zero.
    const auto spends_it = [&](StepId id) {
      return std::ranges::count(landmarks.board().steps[id].rule.spends, name, &Amount::name) > 0;
    };
    if (std::ssize(switches) < many_switches && std::ranges::count(switches, name) == 0 &&
        (outlook.bounds[name].most <= 1 ||
         std::ranges::none_of(landmarks.board().writers(name), spends_it))) {
      switches.push_back(name);
    }
  };
  const auto add_read = [&](const Rule& rule) {
    for_each_doubt(rule.needs, outlook.bounds,
                   [&](const Condition& comparison, bool /*wanted*/) { add(comparison.name()); });
  };
  for (const StepId id : ground.steps()) {
    const Step& step = landmarks.board().steps[id];
    if (step.to != stays) add_read(step.rule);
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t next = 0; next < switches.size(); ++next) {
    for (const StepId id : landmarks.board().writers(switches[next])) {
      const Step& step = landmarks.board().steps[id];
      if (ground.spot_of(step.from) == Ground::outside) continue;
      add_read(step.rule);
      for (const Amount& cost : step.rule.spends) add(cost.name);
    }
  }
  return switches;
}

/// A situation is a spot and a setting, which has a bit for each switch that is above zero.
class Trial {
 public:
  Trial(const Landmarks& landmarks, const Step& entry, const Ground& ground,
        std::span<const NameId> switches)
      : board_(landmarks.board()),
        outlook_(landmarks.outlook()),
        ground_(ground),
        switches_(switches),
        facts_(landmarks.after(entry)),
        bounds_(outlook_.bounds),
        settings_(1 << switches.size()),
        entry_spot_(ground.spot_of(entry.to)),
        seen_(ground.size() * settings_) {
    int setting = 0;
    for (const NameId name : switches) {
      if (landmarks.origin().counts[name] > 0) setting |= bit_of(name);
    }
    reach(Ground::outside, setting);
  }

  bool run() {
    const std::vector<StepId> outer_steps = steps_from_outside();
    const std::vector<StepId> global_steps = steps_from_anywhere();
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t next = 0; next < situations_.size(); ++next) {
      const int situation = situations_[next];
      const int spot = situation / settings_;
      assume(situation % settings_);
      for (const StepId id : global_steps) follow(id, situation);
      for (const StepId id : spot == Ground::outside ? std::span(outer_steps)
                                                     : board_.leaving(ground_.place_at(spot))) {
        follow(id, situation);
      }
    }
    const Marks escaped = flood(ground_.size() * settings_, exits_, sure_moves_reversed_);
    for (const int situation : situations_) {
      if (situation / settings_ == entry_spot_ && !escaped.has(situation)) return false;
    }
    return true;
  }

 private:
  int bit_of(NameId name) const {
    const auto found = std::ranges::find(switches_, name);
    return found == switches_.end() ? 0 : 1 << (found - switches_.begin());
  }

  std::vector<StepId> steps_from_anywhere() const {
    std::vector<StepId> steps;
    for (const StepId id : board_.leaving(anywhere)) {
      bool matters = !board_.steps[id].roams();
      for_each_change(board_.steps[id].rule,
                      [&](NameId name, Drift /*any*/) { matters |= bit_of(name) != 0; });
      if (matters) steps.push_back(id);
    }
    return steps;
  }

  std::vector<StepId> steps_from_outside() const {
    std::vector<StepId> steps;
    const auto add = [&](std::span<const StepId> ids) {
      for (const StepId id : ids) {
        if (ground_.spot_of(board_.steps[id].from) == Ground::outside) steps.push_back(id);
      }
    };
    for (const NameId name : switches_) add(board_.writers(name));
    for (int spot = 1; spot < ground_.size(); ++spot) add(board_.entering(ground_.place_at(spot)));
    return steps;
  }

  void assume(int setting) {
    for (const NameId name : switches_) {
      const Bounds all = outlook_.bounds[name];
      const Bounds above_zero{std::max<Count>(all.least, 1), std::max<Count>(all.most, 1)};
      bounds_[name] = (setting & bit_of(name)) != 0 ? above_zero : Bounds{};
    }
  }

  int reach(int spot, int setting) {
    const int situation = spot * settings_ + setting;
    if (seen_.add(situation)) situations_.push_back(situation);
    return situation;
  }

  int setting_after(const Rule& rule, int setting) const {
    for (const Amount& cost : rule.spends) setting &= ~bit_of(cost.name);
    for (const Amount& gift : rule.gives) setting |= bit_of(gift.name);
    for (const NameId name : rule.toggles) setting ^= bit_of(name);
    return setting;
  }

  bool is_sure(const Step& step) const {
    const auto can_pay = [&](Amount cost) {
      return bit_of(cost.name) != 0 && bounds_[cost.name].least >= cost.count;
    };
    return !step.mishap && std::ranges::all_of(step.rule.spends, can_pay) &&
           facts_.ensure(step.rule.needs, bounds_);
  }

  void follow(StepId id, int situation) {
    const Step& step = board_.steps[id];
    if (!outlook_.steps.has(id) || !may_open(step.rule, bounds_)) return;
    const int spot = situation / settings_;
    const int next_spot = step.to == stays ? spot : ground_.spot_of(step.to);
    const int setting = situation % settings_;
    const int next = step.wins() ? situation : reach(next_spot, setting_after(step.rule, setting));
    if (spot == Ground::outside || !is_sure(step)) return;
    if (next_spot == Ground::outside) {
      exits_.push_back(situation);
    } else {
      sure_moves_reversed_.push_back({next, situation});
    }
  }

  const Board& board_;
  const Outlook& outlook_;
  const Ground& ground_;
  std::span<const NameId> switches_;
  Facts facts_;
  std::vector<Bounds> bounds_;
  int settings_;
  int entry_spot_;
  Marks seen_;
  std::vector<int> situations_;
  std::vector<Link> sure_moves_reversed_;
  std::vector<int> exits_;
};

}  // namespace

bool escapes_by_switches(const Landmarks& landmarks, const Step& entry) {
  const Ground ground(landmarks, entry);
  std::vector<NameId> switches = nearby_switches(landmarks, ground);
  while (!switches.empty() && ground.size() > most_situations >> switches.size()) {
    switches.pop_back();
  }
  const auto escapes = [&](std::span<const NameId> followed) {
    return Trial(landmarks, entry, ground, followed).run();
  };
  if (std::ssize(switches) > few_switches && escapes(std::span(switches).first(few_switches))) {
    return true;
  }
  return !switches.empty() && escapes(switches);
}

}  // namespace wendgate::logic
