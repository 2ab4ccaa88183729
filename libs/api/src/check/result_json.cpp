#include "json_line.hpp"
#include "wendgate/prover.hpp"

namespace wendgate {
namespace {

Json json_of(const CheckMove::Cell& cell) { return Json::array({cell.map, cell.x, cell.y}); }

Json json_of(const Route& route) {
  Json moves = Json::array();
  for (const CheckMove& move : route.moves) {
    Json& entry = moves.emplace_back();
    if (move.kind != CheckMove::Kind::step) {
      entry[move.kind == CheckMove::Kind::use ? "do" : "cross"] = move.id;
    }
    if (move.kind == CheckMove::Kind::use) continue;
    entry["to"] = move.cell ? json_of(*move.cell) : Json(move.section);
  }
  return moves;
}

Json json_of(const Explanation& explanation) {
  Json json{{"moves", explanation.moves}};
  if (!explanation.no_return.empty()) json["no_return"] = explanation.no_return;
  json["lacks"] = explanation.lacks;
  json["out_of_reach"] = explanation.out_of_reach;
  return json;
}

Json json_of(const Repair& repair) {
  Json changes = Json::array();
  for (const Repair::Change& change : repair.changes) {
    Json& entry = changes.emplace_back();
    entry["kind"] = change.kind;
    if (!change.id.empty()) entry["id"] = change.id;
    if (!change.name.empty()) entry["name"] = change.name;
    if (change.amount > 0) entry["amount"] = change.amount;
    if (change.section) entry["at"] = *change.section;
    if (change.cell) entry["at"] = json_of(*change.cell);
  }
  return {{"text", repair.text}, {"changes", std::move(changes)}};
}

}  // namespace

std::string CheckResult::json() const {
  Json result{{"verdict", name_of(verdict)}, {"states", states}, {"warnings", warnings}};
  if (explanation) {
    result["explanation"] = json_of(*explanation);
    result["repairs"] = Json::array();
  }
  for (const Repair& repair : repairs) result["repairs"].push_back(json_of(repair));
  for (const Quest& quest : quests) {
    Json entry{{"id", quest.id}, {"verdict", name_of(quest.verdict)}};
    if (quest.explanation) entry["explanation"] = json_of(*quest.explanation);
    if (quest.trap) entry["trap"] = json_of(*quest.trap);
    result["quests"].push_back(std::move(entry));
  }
  if (walkthrough) result["walkthrough"] = json_of(*walkthrough);
  if (trap) result["trap"] = json_of(*trap);
  return line_of(result);
}

}  // namespace wendgate
