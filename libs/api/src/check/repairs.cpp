#include <array>
#include <utility>

#include <fmt/core.h>

#include "check/telling.hpp"
#include "check/words.hpp"

namespace wendgate::checking {
namespace {

using logic::Change;

/// About a second of surveying.
constexpr std::int64_t most_cells = 150'000'000;

struct Wording {
  std::string_view kind;
  std::string_view pattern;
};

/// By Change::Kind.
constexpr std::array<Wording, 9> wordings{{
    {"respell", "write {name} wherever {wrong} is needed or spent"},
    {"two_way", "make {subject} two-way"},
    {"move", "move {subject} to {place}"},
    {"add_pickup", "add a pickup of {amount} at {place}"},
    {"add_switch", "add a switch that flips {name} at {place}"},
    {"guard", "make {subject} need {needs}"},
    {"guard", "make {subject} need {needs}"},
    {"way_back", "add a way back to the start from {place}"},
    {"unlock", "take the lock off {subject}"},
}};

/// Makes the changes in turn, and shows each to `visit`. Null if one cannot be made.
template <class Visit>
std::unique_ptr<Level> after(const Level& level, std::span<const Change> changes,
                             const Visit& visit) {
  std::unique_ptr<Level> last;
  for (const Change& change : changes) {
    std::optional<Level::Amended> amended = (last ? *last : level).amended(change);
    if (!amended) return nullptr;
    visit(change, *amended);
    last = std::move(amended->level);
  }
  return last;
}

Note describe(const Change& change, const Level::Amended& amended, Repair::Change& record) {
  using enum Change::Kind;
  const logic::Names& names = amended.level->graph().names;
  const Wording& wording = wordings[static_cast<int>(change.kind)];
  record.kind = wording.kind;
  std::string amount;
  std::string needs;
  if (change.kind == respell) record.id = names[change.index];
  if (change.kind == respell || change.kind == add_switch) record.name = names[change.amount.name];
  if (change.kind == add_pickup || change.kind == guard_gate || change.kind == guard_event) {
    record.name = names[change.amount.name];
    record.amount = change.amount.count;
    amount = amounts_text({change.amount}, names);
    needs = logic::Condition::has(change.amount.name, change.amount.count).text(names);
  }
  Note note = amended.place;
  append(note, amended.subject);
  note.text = fmt::format(fmt::runtime(wording.pattern), fmt::arg("name", record.name),
                          fmt::arg("wrong", record.id), fmt::arg("amount", amount),
                          fmt::arg("needs", needs), fmt::arg("subject", amended.subject.text),
                          fmt::arg("place", amended.place.text));
  return note;
}

}  // namespace

std::vector<Repair> repairs_of(const Level& level, const logic::Proof& proof,
                               const logic::Story& story, const logic::ProofOptions& options,
                               formats::Findings& findings) {
  std::int64_t cells = 0;
  const auto rebuild = [&](std::span<const Change> changes) -> std::optional<logic::Graph> {
    if (cells > most_cells) return std::nullopt;
    cells += level.cells() * std::ssize(changes);
    const std::unique_ptr<Level> result = after(level, changes, [](const auto&, const auto&) {});
    return result ? std::optional(result->graph()) : std::nullopt;
  };
  std::vector<Repair> repairs;
  for (const logic::Repair& changes : find_repairs(level.graph(), proof, story, options, rebuild)) {
    Repair& repair = repairs.emplace_back();
    Note& note = findings.repairs.emplace_back();
    after(level, changes, [&](const Change& change, const Level::Amended& amended) {
      if (!note.text.empty()) note.text += ", and ";
      append(note, describe(change, amended, repair.changes.emplace_back(amended.record)));
    });
    repair.text = note.text = capitalised(note.text) + '.';
  }
  return repairs;
}

}  // namespace wendgate::checking
