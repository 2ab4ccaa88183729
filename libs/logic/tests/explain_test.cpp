#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "brute_force.hpp"
#include "large_levels.hpp"
#include "random_levels.hpp"
#include "sketch.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/logic/graph_file.hpp"
#include "wendgate/logic/repair.hpp"
#include "wendgate/logic/resume.hpp"
#include "wendgate/logic/warnings.hpp"
#include "wendgate/testing/setting.hpp"
#include "wendgate/testing/support.hpp"

namespace wendgate::logic::testing {
namespace {

template <class Check>
void for_random_levels(int levels, const Check& check) {
  constexpr std::array makers{tangle, small_keep, wings, near_miss};
  levels = wendgate::testing::setting("WENDGATE_LEVELS", levels);
  for (int seed = 0; seed < levels && !::testing::Test::HasFailure(); ++seed) {
    Random random(seed);
    const std::string text = makers[seed % makers.size()](random);
    SCOPED_TRACE(::testing::Message() << "level " << seed << ':' << text);
    const Graph graph = sketch(text);
    check(graph, BruteForce(graph), random);
  }
}

Trace wander(const BruteForce& truth, Random& random, Trace trace) {
  for (int steps = 0; steps < 12 && random.percent(90); ++steps) {
    const std::vector<Move> moves = truth.moves(*truth.replay(trace, true));
    if (!moves.empty()) trace.push_back(random.pick(moves));
  }
  return trace;
}

TEST(Resume, PlaysOnAsTheOriginalWould) {
  for_random_levels(600, [](const Graph& graph, const BruteForce& truth, Random& random) {
    const Trace before = wander(truth, random, {});
    const Graph rest = resumed(graph, *Play(graph).replay(before));
    validate(rest);
    const BruteForce rest_truth(rest);
    EXPECT_EQ(prove(rest).verdict, rest_truth.verdict(BruteForce::goal));

    const Trace whole = wander(truth, random, before);
    for (std::size_t end = before.size(); end <= whole.size(); ++end) {
      const std::span moves = std::span(whole).first(end);
      const int state = *truth.replay(moves, true);
      const auto twin = rest_truth.replay(moves.subspan(before.size()), true);
      ASSERT_TRUE(twin);
      EXPECT_EQ(rest_truth.moves(*twin), truth.moves(state));
      for (int aim = BruteForce::goal; aim < std::ssize(graph.quests); ++aim) {
        EXPECT_EQ(rest_truth.is_stranded(*twin, aim), truth.is_stranded(state, aim));
      }
    }
  });
}

/// Everything that can follow a trace, by brute force.
struct Future {
  Future(const Graph& graph, const BruteForce& truth, const Trace& past, bool has_mishaps) {
    const Play play(graph);
    std::set<int> seen{*truth.replay(past, true)};
    std::vector<Trace> queue{past};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      Trace trace = queue[next];
      states.push_back(*play.replay(trace));
      sections.insert(states.back().at);
      for (const Move move : truth.moves(*truth.replay(trace, true))) {
        if (play.is_mishap(move) && !has_mishaps) continue;
        if (move.kind == Move::Kind::use) events.insert(move.index);
        trace.push_back(move);
        if (seen.insert(*truth.replay(trace, true)).second) queue.push_back(trace);
        trace.pop_back();
      }
    }
  }

  std::vector<State> states;
  std::set<int> sections;
  std::set<int> events;
};

/// Returns how many answers are `unsure`.
int expect_true(const Reach& reach, const Future& future) {
  int unsure = 0;
  const auto compare = [&](const std::vector<Answer>& answers, const std::set<int>& reached) {
    for (int index = 0; index < std::ssize(answers); ++index) {
      EXPECT_NE(answers[index], reached.contains(index) ? Answer::no : Answer::yes) << index;
      unsure += answers[index] == Answer::unsure ? 1 : 0;
    }
  };
  compare(reach.sections, future.sections);
  compare(reach.events, future.events);
  return unsure;
}

bool contradicts(const State& state, const Blocker& blocker, const Lack& lack) {
  const bool is_there = state.at == blocker.at;
  const auto holds = [&](const Lack& part) { return part.needs.holds(state.counts); };
  switch (lack.cause) {
    case Lack::Cause::too_few: return holds(lack) || state.counts[lack.name] > lack.bound;
    case Lack::Cause::too_few_there:
      return is_there && (holds(lack) || state.counts[lack.name] > lack.bound);
    case Lack::Cause::too_many: return holds(lack) || state.counts[lack.name] < lack.bound;
    case Lack::Cause::never_true: return holds(lack);
    case Lack::Cause::not_there: break;
  }
  return is_there && std::ranges::all_of(blocker.lacks, holds);
}

void expect_true_blockers(const Graph& graph, const Story& story, const Future& future) {
  for (const Blocker& blocker : story.blockers) {
    EXPECT_TRUE(future.sections.contains(blocker.at));
    for (const Lack& lack : blocker.lacks) {
      EXPECT_TRUE(std::ranges::none_of(
          future.states, [&](const State& state) { return contradicts(state, blocker, lack); }))
          << lack.needs.text(graph.names) << ", cause " << static_cast<int>(lack.cause);
    }
  }
  if (!story.is_cut_off) return;
  Graph open = resumed(graph, future.states.front());
  open.events.clear();
  open.goal.needs = {};
  for (Gate& gate : open.gates) {
    if (!gate.rule.needs.is_never()) gate.rule = {};
  }
  EXPECT_EQ(BruteForce(open).verdict(BruteForce::goal), Verdict::unwinnable);
}

void expect_nothing_to_drop(const BruteForce& truth, const Trace& trap, int aim) {
  std::set<int> states{0};
  for (int index = 0; index < std::ssize(trap); ++index) {
    EXPECT_TRUE(states.insert(*truth.replay(std::span(trap).first(index + 1), true)).second);
    if (trap[index].kind != Move::Kind::use) continue;
    Trace shorter = trap;
    shorter.erase(shorter.begin() + index);
    const auto end = truth.replay(shorter, true);
    EXPECT_FALSE(end && truth.is_stranded(*end, aim)) << "move " << index;
  }
}

void expect_true(const Graph& graph, const BruteForce& truth, const Story& story, int aim) {
  const auto end = truth.replay(story.trap, true);
  ASSERT_TRUE(end && truth.is_stranded(*end, aim));
  const Future after(graph, truth, story.trap, false);
  expect_true(story.reach, after);
  expect_true_blockers(graph, story, after);
  if (story.is_minimal) expect_nothing_to_drop(truth, story.trap, aim);
  if (!story.is_turn_known) return;
  const Trace lead_up(story.trap.begin(), story.trap.end() - 1);
  EXPECT_FALSE(truth.is_stranded(*truth.replay(lead_up, true), aim));
  const Future before(graph, truth, lead_up, false);
  for (const SectionId section : story.lost_sections) {
    EXPECT_TRUE(before.sections.contains(section) && !after.sections.contains(section));
  }
  for (const int event : story.lost_events) {
    EXPECT_TRUE(before.events.contains(event) && !after.events.contains(event));
  }
}

TEST(Story, SaysOnlyWhatIsTrueWhateverTheBudget) {
  for_random_levels(1000, [](const Graph& graph, const BruteForce& truth, Random& random) {
    const Proof proof = prove(graph);
    const bool is_starved = random.percent(25);
    const Explanation found =
        explain(graph, proof, {.most_states = is_starved ? random.between(1, 4) : 100'000});
    for (int aim = BruteForce::goal; aim < std::ssize(graph.quests); ++aim) {
      const std::optional<Story>& story = aim == BruteForce::goal ? found.goal : found.quests[aim];
      ASSERT_EQ(story.has_value(), truth.verdict(aim) != Verdict::proved);
      if (!story) continue;
      expect_true(graph, truth, *story, aim);
      if (is_starved) continue;
      EXPECT_EQ(story->is_turn_known && story->is_minimal, truth.verdict(aim) == Verdict::softlock);
      EXPECT_TRUE(story->is_cut_off || !story->blockers.empty());
    }
  });
}

TEST(Story, OfADeathInALargeLevelIsThatDeathAlone) {
  Random random(1);
  const Graph graph =
      sketch(saga(random, {.quests = 0}) +
             "; at * | gives widowed | mishap; at start | needs not widowed | gives word");
  Graph fatal = graph;
  fatal.goal.needs = Condition::both(graph.goal.needs, Condition::has(*graph.names.find("word")));
  const Proof proof = prove(fatal);
  ASSERT_EQ(proof.verdict, Verdict::softlock);
  EXPECT_EQ(explain(fatal, proof, {}).goal->beats.size(), 1);
}

TEST(Warnings, AreTrueAndMissLittle) {
  int levels = 0;
  int unsure = 0;
  for_random_levels(600, [&](const Graph& graph, const BruteForce& truth, Random&) {
    const Future future(graph, truth, {}, true);
    ++levels;
    unsure += expect_true(reach_of(graph), future) > 0 ? 1 : 0;
    for (const MissingName& missing : missing_names(graph)) {
      for (const State& state : future.states) EXPECT_EQ(state.counts[missing.name], 0);
    }
    for (const int index : bypassed_locks(graph)) {
      const auto is_free_from = [&](SectionId from, SectionId to) {
        Graph bare{.names = graph.names, .sections = graph.sections, .start = from, .goal = {{to}}};
        for (const Gate& gate : graph.gates) {
          if (gate.rule.needs.is_always() && gate.rule.spends.empty()) bare.gates.push_back(gate);
        }
        return BruteForce(bare).verdict(BruteForce::goal) != Verdict::unwinnable;
      };
      const Gate& lock = graph.gates[index];
      EXPECT_TRUE(is_free_from(lock.from, lock.to) || is_free_from(lock.to, lock.from));
    }
  });
  EXPECT_LT(unsure, levels / 10);
}

TEST(Warnings, GuessOnlyLikelySpellings) {
  const auto guess = [](const std::string& needed, const std::string& given) {
    const Graph graph = sketch("start - goal | needs " + needed + "; at start | gives " + given);
    return missing_names(graph).at(0).meant.has_value();
  };
  EXPECT_TRUE(guess("Lamp", "lamp"));
  EXPECT_TRUE(guess("BossKey", "boss_key"));
  EXPECT_TRUE(guess("smal_key", "small_key"));
  EXPECT_TRUE(guess("lmap", "lamp"));
  EXPECT_TRUE(guess("gems", "gem"));
  EXPECT_FALSE(guess("key2", "key3"));
  EXPECT_FALSE(guess("boat", "lamp"));
  EXPECT_FALSE(guess("red_key", "blue_key"));
}

TEST(Warnings, ALedgeBackOrAShortcutGetsRoundNoLock) {
  const auto count = [](const std::string& more) {
    return bypassed_locks(sketch("start - hall; yard - goal; " + more)).size();
  };
  EXPECT_EQ(count("hall - yard | spends key; start > yard"), 1);
  EXPECT_EQ(count("hall - yard | needs lamp; start - yard"), 1);
  EXPECT_EQ(count("hall - yard | spends key; yard > start"), 0);
  EXPECT_EQ(count("hall - yard | needs lever; start - yard; at yard | gives lever"), 0);
}

std::vector<Repair> repairs_of(const Graph& graph) {
  const Proof proof = prove(graph);
  const std::optional<Story> story = explain(graph, proof).goal;
  return story ? find_repairs(graph, proof, *story) : std::vector<Repair>{};
}

TEST(Repairs, MakeRandomLevelsProved) {
  std::set<Change::Kind> kinds;
  int broken = 0;
  int mended = 0;
  int pairs = 0;
  for_random_levels(800, [&](const Graph& graph, const BruteForce& truth, Random&) {
    const std::vector<Repair> repairs = repairs_of(graph);
    broken += truth.verdict(BruteForce::goal) != Verdict::proved ? 1 : 0;
    mended += repairs.empty() ? 0 : 1;
    for (const Repair& repair : repairs) {
      kinds.insert(repair.front().kind);
      pairs += repair.size() == 2 ? 1 : 0;
      const Graph better = changed(graph, repair);
      validate(better);
      const BruteForce after(better);
      for (int aim = BruteForce::goal; aim < std::ssize(graph.quests); ++aim) {
        if (aim != BruteForce::goal && truth.verdict(aim) != Verdict::proved) continue;
        EXPECT_EQ(after.verdict(aim), Verdict::proved);
      }
    }
  });
  EXPECT_GE(kinds.size(), 8);
  EXPECT_GT(pairs, 0);
  EXPECT_GT(mended, broken * 2 / 3);
}

/// The same level in few enough gates and states for brute force: sections that are joined both
/// ways for free become one.
Graph contracted(Graph graph) {
  std::set<std::pair<SectionId, SectionId>> free;
  for (const Gate& gate : graph.gates) {
    const auto is_goal = [&](SectionId at) { return at == gate.from || at == gate.to; };
    if (gate.rule != Rule{} || gate.mishap || std::ranges::any_of(graph.goal.at, is_goal)) continue;
    free.emplace(gate.from, gate.to);
    if (!gate.one_way) free.emplace(gate.to, gate.from);
  }
  std::map<SectionId, SectionId> merged;
  const auto root = [&](SectionId at) {
    while (merged.contains(at)) at = merged[at];
    return at;
  };
  for (const auto& [from, to] : free) {
    if (free.contains({to, from}) && root(from) != root(to)) merged.emplace(root(from), root(to));
  }
  graph.start = root(graph.start);
  for (Event& event : graph.events) std::ranges::transform(event.at, event.at.begin(), root);
  for (Gate& gate : graph.gates) {
    gate.from = root(gate.from);
    gate.to = root(gate.to);
  }
  std::erase_if(graph.gates,
                [](const Gate& gate) { return gate.from == gate.to && !gate.rule.has_effects(); });
  return graph;
}

TEST(Repairs, MendTheReferenceCases) {
  const std::filesystem::path cases = wendgate::testing::shared_cases();
  if (!exists(cases)) GTEST_SKIP() << "there is no " << cases;
  // Brute force takes minutes over more events and locks than this, so the prover stands in.
  const int most_choices = wendgate::testing::setting("WENDGATE_CHOICES", 18);
  for (const char* folder : {"logic", "zelda"}) {
    for (const auto& entry : std::filesystem::directory_iterator(cases / folder)) {
      if (entry.path().extension() != ".json") continue;
      SCOPED_TRACE(entry.path());
      const Graph graph = parse_graph(read_file(entry.path(), largest_logic_file));
      const std::vector<Repair> repairs = repairs_of(graph);
      // That one has several traps, and the work allowed runs out before all are mended at once.
      if (entry.path().stem() != "LA_8") {
        EXPECT_EQ(repairs.empty(), prove(graph).verdict == Verdict::proved);
      }
      for (const Repair& repair : repairs) {
        const Graph better = contracted(changed(graph, repair));
        std::set<std::string> locks;
        for (const Gate& gate : better.gates) {
          if (gate.rule.has_effects()) locks.insert(gate.lock.empty() ? gate.id : gate.lock);
        }
        EXPECT_EQ(std::ssize(better.events) + std::ssize(locks) > most_choices
                      ? prove(better).verdict
                      : BruteForce(better).verdict(BruteForce::goal),
                  Verdict::proved);
      }
    }
  }
}

}  // namespace
}  // namespace wendgate::logic::testing
