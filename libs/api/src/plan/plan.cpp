#include "wendgate/plan.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <set>

#include <fmt/format.h>

#include "level_file.hpp"
#include "one_output.hpp"
#include "plan/subject.hpp"
#include "wendgate/core/text.hpp"

namespace wendgate {
namespace {

namespace fs = std::filesystem;

using logic::Verdict;
using Use = Subject::Use;

/// Names for keys and levers that the level does not use, in any letter case.
class NewNames {
 public:
  explicit NewNames(const Subject& subject) {
    const logic::Graph& graph = subject.level().graph;
    for (const std::string& name : subject.other_names()) taken_.insert(folded(name));
    for (const std::string& name : graph.names.texts()) taken_.insert(folded(name));
    for (const std::string& name : graph.sections) taken_.insert(folded(name));
    for (const logic::Gate& gate : graph.gates) taken_.insert(folded(gate.id));
    for (const logic::Event& event : graph.events) taken_.insert(folded(event.id));
  }

  std::string key() {
    constexpr std::array kinds{"brass", "iron",  "silver", "copper",
                               "bone",  "glass", "jade",   "gold"};
    return next_free([&] {
      const std::size_t index = keys_++;
      const std::string name = fmt::format("{}_key", kinds[index % kinds.size()]);
      return index < kinds.size() ? name : fmt::format("{}_{}", name, index / kinds.size() + 1);
    });
  }

  std::string lever() {
    return next_free([&] { return fmt::format("lever_{}", ++levers_); });
  }

 private:
  template <class Next>
  std::string next_free(const Next& next) const {
    std::string name = next();
    while (taken_.contains(name)) name = next();
    return name;
  }

  std::set<std::string> taken_;
  std::size_t keys_ = 0;
  int levers_ = 0;
};

std::unique_ptr<Subject> open_subject(const LevelFile& level, const PlanOptions& options) {
  if (level.kind == LevelFile::Kind::logic) return logic_subject(level.path);
  if (level.kind == LevelFile::Kind::tiled) return tiled_subject(level.path, options);
  throw Error(level.path.string(),
              fmt::format("it is {}; plan takes a logic file, or a Tiled map or .world",
                          level.kind == LevelFile::Kind::ldtk ? "LDtk" : "a generated world"));
}

std::string fault_of(const logic::Graph& graph, const logic::Proof& proof) {
  if (proof.verdict == Verdict::unknown) return "the budget ran out; raise it with --budget";
  std::string fault = "it is unwinnable as it is: the goal cannot be reached from the start";
  if (proof.trap && !proof.trap->empty()) {
    const logic::Move last = proof.trap->back();
    const bool crosses = last.kind == logic::Move::Kind::cross;
    fault = fmt::format(R"(it has a softlock as it is: "{}" can strand the player at "{}")",
                        crosses ? graph.gates[last.index].id : graph.events[last.index].id,
                        graph.sections[last.to]);
  }
  return fault + "; mend that first (wendgate check tells more)";
}

plot::LevelPlan make_plan(const Subject& subject, const logic::Trace& walkthrough,
                          const PlanOptions& options) {
  const plot::PlainLevel& level = subject.level();
  if (walkthrough.empty()) throw Error("the player starts at the goal, so no lock could matter");
  if (level.doors.empty()) {
    std::string cause = fmt::format("it has no plain gate to lock; {}", subject.advice());
    for (const std::string& warning : subject.warnings()) cause.append(". Also, ").append(warning);
    throw Error(cause);
  }
  std::vector<int> used;
  for (const logic::Move move : walkthrough) {
    if (move.kind == logic::Move::Kind::use) used.push_back(move.index);
  }
  plot::LevelPlan plan =
      plot::plan_level(level, {options.locks, options.loops, plot::find_errands(level.graph, used)},
                       Random(options.seed).stream("plan"));
  if (plan.locks.empty()) {
    throw Error(fmt::format(
        "no lock could matter: a way to the goal passes no plain gate, or none whose key could "
        "always be fetched; {}",
        subject.advice()));
  }
  return plan;
}

void apply(const plot::LevelPlan& plan, Subject& subject, PlanResult& result) {
  const auto list = [&](int door, std::vector<std::string>& gates) {
    std::ranges::move(subject.names_of(door), std::back_inserter(gates));
  };
  const auto lock_with = [&](const std::string& item, const std::vector<int>& doors,
                             logic::SectionId section, Use use) {
    PlanResult::Lock lock{.item = item, .place = subject.add_item(item, section, doors[0], use)};
    for (const int door : doors) {
      subject.shut(door, use, item);
      list(door, lock.gates);
    }
    return lock;
  };
  NewNames names(subject);
  for (const int door : plan.critical_path) {
    result.critical_path.push_back(subject.names_of(door)[0]);
  }
  for (const plot::LevelPlan::Lock& lock : plan.locks) {
    result.locks.push_back(lock_with(names.key(), lock.doors, lock.key, Use::lock));
    result.locks.back().is_off_path = lock.is_off_path;
  }
  for (const auto [door, lever] : plan.shortcuts) {
    result.shortcuts.push_back(lock_with(names.lever(), {door}, lever, Use::shortcut));
  }
  for (const int door : plan.blocked) {
    subject.shut(door, Use::blocked, "false");
    list(door, result.blocked);
  }
}

std::vector<std::string> notes_on(const plot::LevelPlan& plan, const logic::Graph& graph,
                                  const PlanOptions& options) {
  std::vector<std::string> notes;
  if (plan.errand) {
    notes.push_back(fmt::format("The goal is too near, so the path leads to {}, which it needs.",
                                graph.events[*plan.errand].id));
  }
  if (std::ssize(plan.locks) < options.locks.value_or(0)) {
    notes.push_back(fmt::format("The path has room for only {} of the {} locks.", plan.locks.size(),
                                *options.locks));
  }
  if (!std::ranges::all_of(plan.locks, &plot::LevelPlan::Lock::is_off_path)) {
    notes.emplace_back("A key lies on the path where no free side section comes before its lock.");
  }
  if (!plan.unreached.empty()) {
    const std::size_t others = plan.unreached.size() - 1;
    notes.push_back(fmt::format("The player cannot reach {}{}; nothing was put there.",
                                graph.sections[plan.unreached.front()],
                                others > 0 ? fmt::format(" and {} more", others) : ""));
  }
  return notes;
}

/// The plan should keep every verdict. This is where that is known rather than believed.
Verdict prove_again(const logic::Graph& graph, const logic::Proof& before,
                    std::int64_t most_states) {
  const logic::Proof after = logic::prove(graph, {.most_states = most_states, .traces = false});
  for (std::size_t quest = 0; quest < before.quests.size(); ++quest) {
    const Verdict verdict = after.quests[quest].verdict;
    if (before.quests[quest].verdict != Verdict::proved || verdict == Verdict::proved) continue;
    if (verdict == Verdict::unknown) return verdict;
    throw Error(fmt::format(R"(this plan would spoil the quest "{}"; try another seed)",
                            graph.quests[quest].id));
  }
  if (after.verdict == Verdict::proved || after.verdict == Verdict::unknown) return after.verdict;
  throw Error(fmt::format("the plan's verdict is {}, so it was not written; try another seed",
                          name_of(after.verdict)));
}

void write(const std::vector<Subject::File>& files, bool in_place, Overwrite overwrite) {
  std::vector<formats::OutputFile> outputs;
  std::deque<PendingFile> drafts;
  for (const Subject::File& file : files) {
    const FileWriter writer = [&](std::ostream& out) { out << file.bytes; };
    outputs.push_back({file.path.filename().string(), writer});
    // The user's own files stay theirs: they are not listed among Wendgate's, and keep links and
    // modes.
    if (!in_place) continue;
    const PendingFile& draft = drafts.emplace_back(fs::canonical(file.path), writer);
    fs::permissions(draft.draft(), fs::status(file.path).permissions());
  }
  for (PendingFile& draft : drafts) draft.commit();
  if (!in_place) write_beside(files.front().path, outputs, overwrite);
}

}  // namespace

PlanResult plan(const fs::path& file, const fs::path& out, const PlanOptions& options) {
  if (options.locks && (*options.locks < 1 || *options.locks > PlanOptions::most_locks)) {
    throw Error("locks", fmt::format("expected 1 to {}", PlanOptions::most_locks));
  }
  require_file_name(out);
  const LevelFile level = find_level(file);
  const std::unique_ptr<Subject> subject = open_subject(level, options);
  std::error_code ignored;  // `out` need not exist.
  const bool in_place = fs::equivalent(level.path, out, ignored);
  if (in_place && options.overwrite != Overwrite::force) {
    throw Error(out.string(), "this is the level itself; use --force, or choose another --out");
  }

  const logic::Graph& graph = subject->level().graph;
  const logic::Proof before = logic::prove(graph, {.most_states = options.most_states});
  const auto failure = [&](const logic::Proof& proof) {
    return PlanResult{.verdict = proof.verdict,
                      .fault = fault_of(graph, proof),
                      .seed = options.seed,
                      .warnings = subject->warnings()};
  };
  if (before.verdict != Verdict::proved || !before.walkthrough) return failure(before);

  const plot::LevelPlan made =
      within(file.string(), [&] { return make_plan(*subject, *before.walkthrough, options); });
  PlanResult result{.seed = options.seed,
                    .notes = notes_on(made, graph, options),
                    .warnings = subject->warnings()};
  apply(made, *subject, result);
  const std::vector<Subject::File> files = subject->files(in_place ? level.path : out);
  result.verdict = within(out.string(), [&] {
    return prove_again(subject->read_back(files), before, options.most_states);
  });
  if (result.verdict != Verdict::proved) return failure({});
  write(files, in_place, options.overwrite);
  for (const Subject::File& written : files) result.files.push_back(written.path);
  return result;
}

}  // namespace wendgate
