#include "explain/story.hpp"

#include <algorithm>
#include <utility>

#include "explain/blockers.hpp"
#include "explain/reach.hpp"
#include "explain/roam.hpp"

namespace wendgate::logic {
namespace {

/// Makes a trap end with its point of no return, and drops what it can spare.
class Editor {
 public:
  Editor(const Play& play, Aim aim, Inquirer& inquirer, Story& story)
      : play_(&play), aim_(aim), inquirer_(&inquirer), story_(&story), roam_(play) {}

  /// Bisects. A mishap can bring hope back, so this finds one turn, and perhaps not the first.
  void find_turn() {
    Trace& trap = story_->trap;
    std::size_t hopeful = 0;
    // The last move is the likeliest.
    for (std::size_t cut = trap.size() - 1; cut > hopeful; cut = (hopeful + trap.size()) / 2) {
      const Answer answer = hope_after(std::span(trap).first(cut));
      if (answer == Answer::unsure) break;
      if (answer == Answer::yes) hopeful = cut;
      if (answer == Answer::no) trap.resize(cut);
    }
    story_->is_turn_known = hopeful + 1 == trap.size();
  }

  void shorten() {
    reserve_ = inquirer_->work_left() / 2;
    if (keep_only_causes()) find_turn();
    for (bool has_changed = true; has_changed && !is_tired();) {
      is_sure_ = true;
      has_changed = attempt(deeds(), Siting::as_before);
      has_changed = attempt(deeds(), Siting::nearest) || has_changed;
      for (auto run = std::ssize(deeds()) / 4; run > 4; run /= 4) {
        has_changed = drop_runs(run) || has_changed;
      }
      has_changed = drop_runs(1) || has_changed;
      has_changed = has_changed || drop_circle();
      if (has_changed) find_turn();
      story_->is_minimal = !has_changed && is_sure_ && !is_tired();
    }
  }

  std::vector<int> beats() const {
    std::vector<int> found;
    State state = play_->start();
    for (int index = 0; index < std::ssize(story_->trap); ++index) {
      if (is_deed(*play_, state, story_->trap[index])) found.push_back(index);
      play_->make(state, story_->trap[index]);
    }
    return found;
  }

 private:
  /// Where an event is used, if it can be used in several sections.
  enum class Siting : std::uint8_t { as_before, nearest };

  bool is_tired() const { return inquirer_->work_left() <= reserve_; }

  Answer hope_after(std::span<const Move> trace) {
    return inquirer_->has_hope(*play_, *play_->replay(trace), aim_);
  }

  Trace deeds() const {
    Trace moves;
    for (const int beat : beats()) moves.push_back(story_->trap[beat]);
    return moves;
  }

  /// Often the last deed is fatal by itself. Finding what it takes to do that one needs no proof,
  /// so this cuts a long trap short for the price of a single one.
  bool keep_only_causes() {
    Trace kept = deeds();
    const auto count = std::ssize(kept);
    const auto work = count * count * std::ssize(play_->graph().sections);
    if (count < 2 || work > inquirer_->work_left() - reserve_) return false;
    for (auto deed = count - 2; deed >= 0; --deed) {
      Trace fewer = kept;
      fewer.erase(fewer.begin() + deed);
      joined(fewer, Siting::nearest);
      if (is_all_done_) kept = std::move(fewer);
    }
    return attempt(kept, Siting::nearest);
  }

  bool drop_runs(std::ptrdiff_t run) {
    bool has_changed = false;
    for (auto end = std::ssize(deeds()); end > 0 && !is_tired(); end -= run) {
      Trace kept = deeds();
      end = std::min(end, std::ssize(kept));
      kept.erase(kept.begin() + std::max<std::ptrdiff_t>(0, end - run), kept.begin() + end);
      has_changed = attempt(kept, Siting::as_before) || has_changed;
    }
    return has_changed;
  }

  /// Deeds that undo one another, such as two flips of a switch, can only go together.
  bool drop_circle() {
    const Trace all = deeds();
    State state = play_->start();
    std::vector<std::vector<Count>> earlier;  // The counts before each deed, since one for good.
    for (auto deed = all.begin(); deed != all.end() && !is_tired(); ++deed) {
      const State before = state;
      play_->make(state, *deed);
      earlier.push_back(before.counts);
      if (state.used != before.used || state.opened != before.opened) earlier.clear();
      inquirer_->afford(std::ssize(earlier) / 8);
      for (auto same = earlier.begin(); same != earlier.end(); ++same) {
        if (*same != state.counts || is_tired()) continue;
        Trace kept(all.begin(), deed + 1 - (earlier.end() - same));
        kept.insert(kept.end(), deed + 1, all.end());
        if (attempt(kept, Siting::as_before)) return true;
      }
    }
    return false;
  }

  std::optional<Offer> offer_for(Move deed, Siting siting, State state) const {
    if (deed.kind == Move::Kind::use && siting == Siting::as_before) {
      state.at = deed.to;
      if (roam_.reaches(deed.to) && play_->allows(state, deed)) return Offer{deed.to, deed};
      return std::nullopt;
    }
    for (const Offer& offer : roam_.deeds()) {
      const bool is_same = offer.move.kind == deed.kind && offer.move.index == deed.index;
      if (is_same && (deed.kind == Move::Kind::use || offer.move.to == deed.to)) return offer;
    }
    return std::nullopt;
  }

  /// The deeds that can still be done, and then the walk to where the trap ends, by shortest ways.
  Trace joined(const Trace& deeds, Siting siting) {
    Trace trace;
    State state = play_->start();
    const auto walk_to = [&](SectionId section) {
      const Trace walk = roam_.walk_to(section);
      trace.insert(trace.end(), walk.begin(), walk.end());
    };
    roam_.look_from(state);
    is_all_done_ = true;
    for (const Move deed : deeds) {
      const std::optional<Offer> offer = offer_for(deed, siting, state);
      is_all_done_ = is_all_done_ && offer;
      if (!offer) continue;
      walk_to(offer->from);
      trace.push_back(offer->move);
      play_->make(state, offer->move);
      roam_.look_from(state);
      inquirer_->afford(std::ssize(roam_.sections()) / 4 + 1);
    }
    if (roam_.reaches(story_->trap.back().to)) walk_to(story_->trap.back().to);
    return trace;
  }

  /// Takes the trace of these deeds for the trap, if it is one and has fewer deeds or moves.
  bool attempt(const Trace& kept, Siting siting) {
    Trace trace = joined(kept, siting);
    const bool is_less = kept.size() < beats().size() || trace.size() < story_->trap.size();
    if (!is_less || trace.empty()) return false;
    const Answer answer = hope_after(trace);
    is_sure_ = is_sure_ && answer != Answer::unsure;
    if (answer != Answer::no) return false;
    story_->trap = std::move(trace);
    return true;
  }

  const Play* play_;
  Aim aim_;
  Inquirer* inquirer_;
  Story* story_;
  Roam roam_;
  std::int64_t reserve_ = 0;  ///< Work that is kept for the rest of the story.
  bool is_sure_ = true;
  bool is_all_done_ = true;  ///< Whether the last call of `joined` left out no deed.
};

void find_losses(const Play& play, const State& end, Inquirer& inquirer, Story& story) {
  const Graph& graph = play.graph();
  const State before = *play.replay(std::span(story.trap).first(story.trap.size() - 1));
  const Reach earlier = find_reach(own_moves_from(graph, before), inquirer, &story.reach);
  for (SectionId section = 0; section < std::ssize(graph.sections); ++section) {
    if (earlier.sections[section] == Answer::yes && story.reach.sections[section] == Answer::no) {
      story.lost_sections.push_back(section);
    }
  }
  const Move last = story.trap.back();
  for (int event = 0; event < std::ssize(graph.events); ++event) {
    if (end.used[event] || (last.kind == Move::Kind::use && last.index == event)) continue;
    if (earlier.events[event] == Answer::yes && story.reach.events[event] == Answer::no) {
      story.lost_events.push_back(event);
    }
  }
}

}  // namespace

Story tell(const Graph& graph, Trace trap, Aim aim, Telling telling, Inquirer& inquirer) {
  const Play play(graph);
  Story story{.trap = std::move(trap)};
  if (!story.trap.empty()) {
    Editor editor(play, aim, inquirer, story);
    editor.find_turn();
    if (telling == Telling::full) editor.shorten();
    story.beats = editor.beats();
    const int last = static_cast<int>(story.trap.size()) - 1;
    if (story.beats.empty() || story.beats.back() != last) story.beats.push_back(last);
  }
  const State end = *play.replay(story.trap);
  const auto settled = aim ? std::optional(graph.quests[*aim].settled) : std::nullopt;
  find_blockers(own_moves_from(graph, end), settled, inquirer, story);
  if (story.is_turn_known && telling == Telling::full) find_losses(play, end, inquirer, story);
  return story;
}

Explanation explain(const Graph& graph, const Proof& proof, const ProofOptions& options) {
  const auto story_of = [&](const auto& result, Aim aim, Inquirer& inquirer) {
    const bool has_story = result.verdict == Verdict::unwinnable ||
                           (result.verdict == Verdict::softlock && result.trap);
    if (!has_story) return std::optional<Story>();
    const Trace trap = result.verdict == Verdict::softlock ? *result.trap : Trace{};
    return std::optional(tell(graph, trap, aim, Telling::full, inquirer));
  };
  Inquirer for_goal(options, allowance_for(graph, proof));
  Inquirer for_quests = for_goal;
  Explanation explanation{.goal = story_of(proof, std::nullopt, for_goal)};
  explanation.quests.reserve(proof.quests.size());
  for (int quest = 0; quest < std::ssize(proof.quests); ++quest) {
    explanation.quests.push_back(story_of(proof.quests[quest], quest, for_quests));
  }
  return explanation;
}

}  // namespace wendgate::logic
