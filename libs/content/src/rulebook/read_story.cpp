#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "rulebook/parts.hpp"
#include "sections.hpp"
#include "wendgate/content/story_grammar.hpp"
#include "wendgate/content/wording.hpp"

namespace wendgate::content {
namespace {

using Texts = std::vector<std::string>;
using Names = std::set<std::string>;

constexpr std::string_view part_names =
    "title motive opening setting_out setting_out_alone signpost signpost_alone signpost_title "
    "inscription inscription_title lair_inscription legend legend_title found rise rise_title harm "
    "harm_title turn turn_title truth shape first_land land raised gate_raised servant victim "
    "rival beast servant_falls victim_falls rival_falls beast_falls prize seal pointer slay_task "
    "slay_task_alone slay_result take_task take_result gate_task gate_result secret_task "
    "secret_text secret_result last_words fallen choice choice_title choice_task choice_result "
    "mercy_done justice_done villain_ask villain_answer villain_friendly villain_hostile "
    "history_keyword history_ask history_answer history_friendly history_hostile way_ask "
    "way_answer way_friendly way_hostile keeper_pointer keeper_pointer_alone keeper_task "
    "keeper_result keeper_ask keeper_gives keeper_heir keeper_papers keeper_denies keeper_hostile "
    "offer offer_title offer_task offer_result offer_gift offer_beacon offer_taken offer_refused "
    "offer_greeting offer_kind_end offer_hard_end";
constexpr std::string_view traitor_part_names =
    "traitor_keyword traitor_ask traitor_slip traitor_friendly traitor_hostile traitor_doubt_ask "
    "traitor_doubt traitor_proof traitor_letter traitor_confront_keyword traitor_confront_task "
    "traitor_confront_ask traitor_confront_result traitor_confession traitor_title traitor_turns "
    "traitor_waits traitor_doing traitor_task traitor_result traitor_pardon_keyword "
    "traitor_pardon_ask traitor_pardon traitor_denounce_keyword traitor_denounce_ask "
    "traitor_denounce traitor_pardoned_greeting traitor_dead traitor_dead_title traitor_kind_end "
    "traitor_hard_end";
constexpr std::string_view slot_names =
    "isle town villain other monster relic lair lair_land secret_place land dungeon boss source "
    "prize barrier means raised keeper keeper_place traitor traitor_place traitor_home witness tie";

Texts split(std::string_view names) {
  Texts words(1);
  for (const char letter : names) {
    if (letter == ' ') {
      words.emplace_back();
    } else {
      words.back() += letter;
    }
  }
  return words;
}

bool has(const Texts& names, std::string_view name) { return std::ranges::count(names, name) > 0; }

/// The keys of a layer of texts that hold whichever of these is chosen.
Names in_all(const std::vector<StoryTexts>& layers, Alternatives StoryTexts::* kind) {
  Names names;
  if (layers.empty()) return names;
  for (const auto& [name, texts] : layers.front().*kind) {
    const auto has_it = [&, &key = name](const StoryTexts& layer) {
      return (layer.*kind).contains(key);
    };
    if (std::ranges::all_of(layers, has_it)) names.insert(name);
  }
  return names;
}

class StoryReader {
 public:
  StoryReader(const Pack& pack, const Rulebook& rules) : pack_(&pack), rules_(&rules) {
    std::ranges::copy(traitor_parts_, std::back_inserter(parts_));
  }

  StoryGrammar read(Sections& sections) && {
    constexpr std::size_t most = 500;
    const auto each = [&](const std::string& section, const auto& read) {
      for (const Field& entry : gather(sections[section], most)) {
        entry.attempt([&] { read(entry); });
      }
    };
    each("common", [&](const Field& entry) {
      if (folded(entry.key()) != "sages") {
        read_entry(entry, grammar_.common, {"sages"});
        return;
      }
      for (const Field& sage : entry.items()) {
        grammar_.sages.push_back(id_of(sage, sage.text(), rules_->creatures, "creature"));
      }
    });
    each("traitors", [&](const Field& table) { grammar_.traitors.push_back(read_texts(table)); });
    each("shapes", [&](const Field& entry) {
      grammar_.shapes[id_of(entry, entry.key(), rules_->creatures, "creature")] =
          read_part(entry, "shape");
    });
    each("barriers", [&](const Field& entry) {
      const std::string id = id_of(entry, entry.key(), pack_->barriers, "barrier");
      const auto barrier = std::ranges::find(pack_->barriers, id, &Barrier::id);
      if (barrier == pack_->barriers.end()) return;
      grammar_.barriers[barrier->title] = read_part(entry, "raised");
    });
    const std::map<std::string, Field> shared = std::exchange(used_, {});
    each("plots", [&](const Field& table) {
      used_.clear();
      StoryPlot plot = read_plot(table);
      check_plot(table, plot, shared);
      grammar_.plots.push_back(std::move(plot));
    });
    return std::move(grammar_);
  }

 private:
  /// The base pack's stories must not stop a later pack from removing what they mention.
  template <class Entry>
  static std::string id_of(const Field& place, std::string_view name,
                           const std::vector<Entry>& entries, std::string_view kind) {
    std::string id = folded(name);
    if (place.layer() > 0 && std::ranges::count(entries, id, &Entry::id) == 0) {
      place.report(unknown_name(kind, id, ids_of(entries)));
    }
    return id;
  }

  void check_slot(const Field& text, const std::string& slot, std::string_view part) {
    const std::string name = slot.substr(0, slot.find('.'));
    // These are put into other texts, which could otherwise go round for ever.
    const bool is_phrase = part == "words" || part.ends_with("raised");
    if (is_phrase && (!has(slots_, name) || name == "raised")) {
      text.refuse(fmt::format("{{{}}} cannot stand in a phrase that is itself a slot", name));
    }
    const bool is_traitors = name.starts_with("traitor") || name == "witness" || name == "tie";
    for (const auto& [owner, owns] :
         {std::pair{"traitor_", is_traitors}, std::pair{"keeper_", name.starts_with("keeper")}}) {
      if (!owns || !has(slots_, name) || part.starts_with(owner)) continue;
      text.refuse(fmt::format("{{{}}} is known only to the parts that start with {}", name, owner));
    }
    if (!has(slots_, name)) used_.emplace(name, text);
    if (name == slot) return;
    if (!has(figures_, name)) text.refuse(fmt::format("{{{}}} has no pronouns", name));
    const std::string form = slot.substr(name.size() + 1);
    if (!has(forms_, form) && std::ranges::count(form, '/') != 1) {
      text.refuse(unknown_name("pronoun", form, forms_) + " Or give both, as in king/queen");
    }
  }

  Texts read_part(const Field& field, std::string_view part) {
    for (const Field& text : field.items()) {
      text.attempt([&] {
        const std::string words = text.text();
        if (trimmed(words).empty()) text.refuse("the text is empty");
        for (const std::string& slot : within(text.place(), [&] { return slots_in(words); })) {
          check_slot(text, slot, part);
        }
      });
    }
    return field.texts();
  }

  void read_entry(const Field& entry, StoryTexts& texts, Texts other_keys) {
    const std::string key = folded(entry.key());
    if (has(parts_, key)) {
      texts.parts[key] = read_part(entry, key);
    } else if (key == "words") {
      for (const Field& word : entry.entries()) {
        if (has(slots_, folded(word.key()))) word.refuse("this slot is the generator's own");
        texts.words[folded(word.key())] = read_part(word, key);
      }
    } else if (!has(other_keys, key)) {
      other_keys.emplace_back("words");
      std::ranges::copy(parts_, std::back_inserter(other_keys));
      entry.report(unknown_name("key", entry.key(), other_keys));
    }
  }

  StoryTexts read_texts(const Field& table, const Texts& other_keys = {}) {
    StoryTexts texts;
    for (const Field& entry : table.entries()) read_entry(entry, texts, other_keys);
    return texts;
  }

  std::vector<StoryTexts> read_variants(const Field& table, std::string_view key) {
    std::vector<StoryTexts> variants;
    if (const std::optional<Field> tables = table.find(key)) {
      for (const Field& variant : tables->entries()) variants.push_back(read_texts(variant));
    }
    return variants;
  }

  StoryEnding read_ending(const Field& table) {
    table.allow_keys({"title", "text", "when"});
    read_part(table["title"], "ending");
    read_part(table["text"], "ending");
    StoryEnding ending{table["title"].text(), table["text"].text()};
    if (const std::optional<Field> when = table.find("when")) {
      ending.when = when->choices<StoryFlag>("flag", split("mercy justice learned kind hard"));
    }
    return ending;
  }

  StoryPlot read_plot(const Field& table) {
    const Field sprites = table["sprites"];
    sprites.allow_keys(things_);
    const auto sprite = [&](std::string_view key) {
      return pack_->sprites[sprites[key].one_of("sprite", pack_->sprites)];
    };
    StoryPlot plot{
        .id = folded(table.key()),
        .texts = read_texts(table, {"sprites", "motives", "turns", "endings"}),
        .sprites = {sprite("token"), sprite("secret"), sprite("mercy"), sprite("justice")},
        .motives = read_variants(table, "motives"),
        .turns = read_variants(table, "turns")};
    const Field endings = table["endings"];
    for (const Field& ending : endings.items()) plot.endings.push_back(read_ending(ending));
    const auto always = [](const StoryEnding& ending) { return ending.when.empty(); };
    if (std::ranges::count_if(plot.endings, always) != 1 || !always(plot.endings.back())) {
      endings.refuse(R"(the last ending, and no other, must have no "when")");
    }
    return plot;
  }

  Names sure_of(const StoryPlot& plot, Alternatives StoryTexts::* kind) const {
    Names names = in_all(plot.motives, kind);
    names.merge(in_all(plot.turns, kind));
    for (const StoryTexts* layer : {&grammar_.common, &plot.texts}) {
      for (const auto& [name, texts] : layer->*kind) names.insert(name);
    }
    return names;
  }

  void check_plot(const Field& table, const StoryPlot& plot,
                  const std::map<std::string, Field>& shared) const {
    const Names words = sure_of(plot, &StoryTexts::words);
    for (const auto& [word, text] : used_) {
      if (words.contains(word)) continue;
      Texts known = slots_;
      known.insert(known.end(), words.begin(), words.end());
      text.report(unknown_name("slot", word, known));
    }
    for (const auto& [word, text] : shared) {
      if (words.contains(word)) continue;
      table.report(fmt::format("words.{} is missing, which is used at {}", word, text.place()));
    }
    for (const std::string& word : things_) {
      if (words.contains(word) || shared.contains(word)) continue;
      table.report(fmt::format("words.{} is missing", word));
    }
    Names parts = sure_of(plot, &StoryTexts::parts);
    parts.merge(in_all(grammar_.traitors, &StoryTexts::parts));
    Texts missing;
    std::ranges::copy_if(parts_, std::back_inserter(missing), [&](const std::string& part) {
      return !parts.contains(part) && !(grammar_.traitors.empty() && has(traitor_parts_, part));
    });
    if (missing.empty()) return;
    table.report(fmt::format("it lacks {}; write each here, or in every motive, turn or traitor",
                             listed(missing)));
  }

  const Pack* pack_;
  const Rulebook* rules_;
  Texts parts_ = split(part_names);
  Texts traitor_parts_ = split(traitor_part_names);
  Texts slots_ = split(slot_names);
  Texts figures_ = split("villain other boss keeper traitor witness");
  Texts forms_ = split("he him his himself");
  Texts things_ = split("token secret mercy justice");
  StoryGrammar grammar_;
  std::map<std::string, Field> used_;  ///< The authors' own words, and a text that uses each.
};

}  // namespace

std::shared_ptr<const StoryGrammar> read_stories(const Pack& pack, const Rulebook& rules,
                                                 Audit* audit) {
  Sections sections = read_sections(pack.files, "story/",
                                    {"common", "plots", "traitors", "shapes", "barriers"}, audit);
  return std::make_shared<StoryGrammar>(StoryReader(pack, rules).read(sections));
}

}  // namespace wendgate::content
