#include "c/handles.hpp"

using namespace wendgate;
using namespace wendgate::c;

namespace {

wendgate_verdict verdict_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::proved: return WENDGATE_PROVED;
    case Verdict::softlock: return WENDGATE_SOFTLOCK;
    case Verdict::unwinnable: return WENDGATE_UNWINNABLE;
    case Verdict::unknown: break;
  }
  return WENDGATE_UNKNOWN;
}

wendgate_move move_of(const CheckMove& move) {
  wendgate_move made{WENDGATE_MOVE_STEP, move.id.c_str(), move.section.c_str()};
  if (move.kind == CheckMove::Kind::cross) made.kind = WENDGATE_MOVE_CROSS;
  if (move.kind == CheckMove::Kind::use) made.kind = WENDGATE_MOVE_USE;
  if (move.cell) made = {made.kind, made.id, move.cell->map.c_str(), move.cell->x, move.cell->y};
  return made;
}

wendgate_route route_of(const std::optional<Route>& route, Store& store) {
  if (!route) return {};
  return {store.array(route->moves, move_of), route->moves.size(), store.texts(route->story)};
}

wendgate_proof_info info_of(const CheckResult& result, Store& store) {
  const auto words_of = [](const Repair& repair) { return repair.text.c_str(); };
  const auto quest_of = [&](const CheckResult::Quest& quest) {
    return wendgate_quest_proof{quest.id.c_str(), verdict_of(quest.verdict),
                                route_of(quest.trap, store)};
  };
  return {.verdict = verdict_of(result.verdict),
          .states = result.states,
          .walkthrough = route_of(result.walkthrough, store),
          .trap = route_of(result.trap, store),
          .repairs = {store.array(result.repairs, words_of), result.repairs.size()},
          .warnings = store.texts(result.warnings),
          .quests = store.array(result.quests, quest_of),
          .quest_count = result.quests.size(),
          .text = store.text(result.text())};
}

}  // namespace

CheckOptions c::check_options(const wendgate_check_options* options) {
  if (options == nullptr) return {};
  if (options->most_states < 1) {
    throw BadArgument("most_states is below 1; start from wendgate_default_check_options()");
  }
  CheckOptions made{
      .most_states = options->most_states,
      .aliases = {texts_of(options->layers, "layers"), texts_of(options->types, "types"),
                  texts_of(options->properties, "properties"), texts_of(options->values, "values")},
      .force = options->force,
      .packs = folders_of(options->packs)};
  if (options->report != nullptr) made.report = options->report;
  return made;
}

wendgate_check_options wendgate_default_check_options() {
  return {.most_states = logic::ProofOptions{}.most_states};
}

wendgate_error* wendgate_check_logic(const char* text, const wendgate_check_options* options,
                                     wendgate_proof** proof) {
  return answer(proof, [&] {
    return new wendgate_proof{
        check_logic(text_of(text, "text"), check_options(options).most_states)};
  });
}

void wendgate_proof_free(wendgate_proof* proof) { delete proof; }

wendgate_error* wendgate_proof_read(const wendgate_proof* proof, wendgate_proof_info* info) {
  return answer(info, [&] {
    return required(proof, "proof").info.get([&](Store& store) {
      return info_of(proof->result, store);
    });
  });
}

wendgate_error* wendgate_proof_json(const wendgate_proof* proof, const char** json) {
  return answer(json, [&] {
    return required(proof, "proof").json.get([&](Store&) { return proof->result.json(); }).c_str();
  });
}
