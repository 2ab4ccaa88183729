#include <algorithm>
#include <utility>

#include "wendgate/logic/play.hpp"
#include "wendgate/world/tour.hpp"

namespace wendgate::world {
namespace {

using logic::Move;
using logic::SectionId;

/// A player who is in every section reached so far at once, and makes each move that they can.
class Spread {
 public:
  explicit Spread(const Survey& survey)
      : survey_(&survey), play_(survey.graph), state_(play_.start()) {
    const logic::Graph& graph = survey.graph;
    result_.wave_of_section.assign(graph.sections.size(), Openings::never);
    result_.is_crossed.resize(graph.gates.size());
    result_.opened_by.emplace_back();
    moves_in_.resize(graph.sections.size());
    const auto offer = [&](SectionId at, Move move) {
      if (!play_.is_mishap(move)) {
        moves_in_[at == logic::anywhere ? graph.start : at].push_back(move);
      }
    };
    for (int index = 0; index < std::ssize(graph.gates); ++index) {
      const logic::Gate& gate = graph.gates[index];
      offer(gate.from, {Move::Kind::cross, index, gate.to});
      if (!gate.one_way) offer(gate.to, {Move::Kind::cross, index, gate.from});
    }
    for (int index = 0; index < std::ssize(graph.events); ++index) {
      for (const SectionId at : graph.events[index].at) {
        offer(at, {Move::Kind::use, index, at == logic::anywhere ? graph.start : at});
      }
    }
  }

  Openings run() && {
    reach(survey_->graph.start, 0);
    cross_gates(0);
    while (use_events()) {
      const auto wave = static_cast<int>(result_.opened_by.size());
      const std::vector<int> gates = cross_gates(wave);
      if (std::ranges::count(result_.wave_of_section, wave) > 0) credit(gates);
    }
    return std::move(result_);
  }

 private:
  struct Chance {
    SectionId at = 0;
    Move move;
  };

  void reach(SectionId section, int wave) {
    if (result_.wave_of_section[section] != Openings::never) return;
    result_.wave_of_section[section] = wave;
    for (const Move move : moves_in_[section]) {
      (move.kind == Move::Kind::cross ? gates_ : events_).push_back({section, move});
    }
  }

  bool attempt(const Chance& chance) {
    state_.at = chance.at;
    if (!play_.allows(state_, chance.move) && !allows_if_switched(chance.move)) return false;
    play_.make(state_, chance.move);
    return true;
  }

  /// A lever that has been used can be used again. If one opens this gate, it is left so.
  bool allows_if_switched(Move move) {
    if (move.kind != Move::Kind::cross) return false;
    const auto flip = [&](const logic::Rule* lever) {
      for (const logic::NameId name : lever->toggles) {
        state_.counts[name] = state_.counts[name] == 0 ? 1 : 0;
      }
    };
    return std::ranges::any_of(levers_, [&](const logic::Rule* lever) {
      flip(lever);
      const bool opens = play_.allows(state_, move);
      if (!opens) flip(lever);
      return opens;
    });
  }

  std::vector<int> cross_gates(int wave) {
    std::vector<int> crossed;
    // A gate that gives, such as a pressure plate, may open one that was tried before it.
    for (bool is_spreading = true; is_spreading;) {
      is_spreading = false;
      std::vector<Chance> shut;
      for (std::size_t next = 0; next < gates_.size();) {
        const Chance chance = gates_[next++];
        if (attempt(chance)) {
          is_spreading = true;
          crossed.push_back(chance.move.index);
          result_.is_crossed[chance.move.index] = true;
          reach(chance.move.to, wave);
        } else {
          shut.push_back(chance);
        }
      }
      gates_ = std::move(shut);
    }
    return crossed;
  }

  bool use_events() {
    return std::erase_if(events_, [&](const Chance& chance) {
             if (!attempt(chance)) return false;
             uncredited_.push_back(chance.move.index);
             const logic::Event& event = survey_->graph.events[chance.move.index];
             if (event.repeat && !event.rule.toggles.empty()) levers_.push_back(&event.rule);
             return true;
           }) > 0;
  }

  /// Starts a wave, with the events whose gifts these gates asked for.
  void credit(const std::vector<int>& gates) {
    const logic::Graph& graph = survey_->graph;
    std::vector<bool> asked(graph.names.size());
    for (const int gate : gates) {
      const logic::Rule& rule = graph.gates[gate].rule;
      for (const logic::NameId name : rule.needs.names_read()) asked[name] = true;
      for (const logic::Amount& amount : rule.spends) asked[amount.name] = true;
    }
    std::vector<ObjectRef>& keys = result_.opened_by.emplace_back();
    std::erase_if(uncredited_, [&](int event) {
      const auto is_asked = [&](const logic::Amount& gift) { return asked[gift.name]; };
      const logic::Rule& rule = graph.events[event].rule;
      if (std::ranges::none_of(rule.gives, is_asked) &&
          std::ranges::none_of(rule.toggles, [&](logic::NameId name) { return asked[name]; })) {
        return false;
      }
      keys.push_back(survey_->events[event]);
      return true;
    });
  }

  const Survey* survey_;
  logic::Play play_;
  logic::State state_;
  std::vector<std::vector<Move>> moves_in_;
  std::vector<Chance> gates_;
  std::vector<Chance> events_;
  std::vector<int> uncredited_;
  std::vector<const logic::Rule*> levers_;
  Openings result_;
};

bool is_open(const Openings& openings, SectionId section) {
  return section != no_section && openings.wave_of_section[section] != Openings::never;
}

}  // namespace

Openings openings(const Survey& survey) { return Spread(survey).run(); }

bool is_walkable(const Survey& survey, const Openings& openings, Position at) {
  const auto doorway = std::ranges::find(survey.doorways, at, &Survey::Doorway::at);
  if (doorway != survey.doorways.end()) return openings.is_crossed[doorway->gate];
  return is_open(openings, survey.section_at(at));
}

int count_walkable(const Survey& survey, const Openings& openings) {
  int count = 0;
  for (SectionId section = 0; section < std::ssize(survey.areas); ++section) {
    if (is_open(openings, section)) count += survey.areas[section];
  }
  for (const Survey::Doorway& doorway : survey.doorways) {
    if (openings.is_crossed[doorway.gate]) ++count;
  }
  return count;
}

}  // namespace wendgate::world
