#include "table.hpp"

#include "wendgate/core/error.hpp"

namespace wendgate::game {

Table::Table(Game& of)
    : game(of),
      setting(of.setting()),
      rules(of.rules()),
      pace(of.pace()),
      state(of.state_),
      senses(of.senses_),
      events_(of.events_),
      scripts_(of.scripts_.get()) {
  state.actors.reserve(most_actors);
  if (!state.actors.empty()) woken = block_of(of.position());
}

bool Table::refuse(std::string why, std::optional<ObjectRef> object) {
  tell({.kind = Event::Kind::refused, .object = object, .text = std::move(why)});
  return false;
}

std::optional<int> Table::cue(const Cue& cue) {
  // Two scripts may answer each other's blows for ever.
  constexpr int deepest_cue = 4;
  if (scripts_ == nullptr || cue_depth_ == deepest_cue) return std::nullopt;
  std::optional<int> answer;
  ++cue_depth_;
  try {
    Director director(*this);
    answer = scripts_->run(cue, director);
  } catch (const Error& error) {
    tell({.kind = Event::Kind::script_failed, .text = error.what()});
  }
  --cue_depth_;
  return answer;
}

}  // namespace wendgate::game
