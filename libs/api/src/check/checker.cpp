#include <algorithm>
#include <utility>

#include "check/telling.hpp"
#include "check/words.hpp"
#include "wendgate/logic/graph_file.hpp"
#include "wendgate/logic/warnings.hpp"

namespace wendgate {
namespace {

using checking::Level;
using formats::Chapter;
using formats::Note;

std::vector<std::string> texts_of(const std::vector<Note>& notes) {
  std::vector<std::string> texts(notes.size());
  std::ranges::transform(notes, texts.begin(), &Note::text);
  return texts;
}

/// Gathers the result, and the same with places for a report to point at.
class Checker {
 public:
  Checker(const Level& level, const CheckOptions& options) : level_(&level), options_(&options) {}

  CheckResult run(formats::Findings& findings) const {
    const logic::Graph& graph = level_->graph();
    const logic::Proof proof = prove(graph, for_stage("proving"));
    const logic::Explanation stories = explain(graph, proof, for_stage("explaining"));
    const logic::Reach reach = reach_of(graph, for_stage("looking for mistakes"));

    CheckResult result{.verdict = proof.verdict, .states = proof.states};
    if (proof.walkthrough) result.walkthrough = level_->route(*proof.walkthrough);
    if (stories.goal) {
      findings.chapters.push_back(tell(*stories.goal, std::nullopt, result));
      result.repairs =
          repairs_of(*level_, proof, *stories.goal, for_stage("trying repairs"), findings);
    } else {
      findings.chapters.push_back(untold(proof.verdict, reach));
    }
    for (int index = 0; index < std::ssize(proof.quests); ++index) {
      CheckResult::Quest& quest = result.quests.emplace_back();
      quest = {graph.quests[index].id, proof.quests[index].verdict};
      if (const auto& story = stories.quests[index]) {
        findings.chapters.push_back(tell(*story, index, quest));
      }
    }
    std::ranges::move(warnings_of(*level_, reach), std::back_inserter(findings.warnings));
    result.warnings = texts_of(findings.warnings);
    return result;
  }

 private:
  logic::ProofOptions for_stage(std::string_view stage) const {
    return {.most_states = options_->most_states, .progress = [this, stage](std::int64_t states) {
              if (options_->progress) options_->progress(stage, states);
            }};
  }

  /// `outcome` is the whole result, or a quest's.
  template <class Outcome>
  Chapter tell(const logic::Story& story, std::optional<int> quest, Outcome& outcome) const {
    Chapter chapter = chapter_of(*level_, story, quest);
    if (quest) chapter.title = level_->graph().quests[*quest].id;
    chapter.verdict = outcome.verdict;
    chapter.meaning = checking::meaning_of(outcome.verdict, quest.has_value());
    outcome.explanation = Explanation{texts_of(chapter.moves), chapter.turn,
                                      texts_of(chapter.lacks), texts_of(chapter.losses)};
    if (outcome.verdict == Verdict::softlock) {
      outcome.trap = Route{level_->route(story.trap).moves, texts_of(chapter.moves)};
    }
    return chapter;
  }

  static Chapter untold(Verdict verdict, const logic::Reach& reach) {
    Chapter chapter{.verdict = verdict,
                    .meaning = std::string(checking::meaning_of(verdict, false))};
    chapter.shades.resize(reach.sections.size());
    std::ranges::transform(reach.sections, chapter.shades.begin(), [](logic::Answer answer) {
      return answer == logic::Answer::no ? formats::Shade::shut : formats::Shade::open;
    });
    return chapter;
  }

  const Level* level_;
  const CheckOptions* options_;
};

}  // namespace

CheckResult checking::checked(const Level& level, const CheckOptions& options,
                              formats::Findings& findings) {
  return Checker(level, options).run(findings);
}

CheckResult checking::checked(const Level& level, const CheckOptions& options) {
  formats::Findings findings;
  return checked(level, options, findings);
}

CheckResult check_logic(std::string_view text, std::int64_t most_states) {
  return check_graph(logic::parse_graph(text), most_states);
}

CheckResult check_graph(logic::Graph graph, std::int64_t most_states) {
  logic::validate(graph);
  return checking::checked(*checking::level_of(std::move(graph)), {.most_states = most_states});
}

}  // namespace wendgate
