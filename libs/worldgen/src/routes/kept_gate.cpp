#include <algorithm>

#include <fmt/core.h>

#include "routes/fitter.hpp"

// A gate with several answers. Only its key, its warden or the way round is counted on: the rest
// are mishaps. Those never read what a free answer gives, so that the prover can take that at once.

namespace wendgate::worldgen {
namespace {

using content::GateKeeper;
using logic::Condition;
using Plea = GateKeeper::Plea;

class KeptGateBuilder {
 public:
  explicit KeptGateBuilder(Fitter& fitter)
      : fitter_(&fitter),
        route_(&fitter.route()),
        design_(&fitter.design()),
        world_(&fitter.world()),
        gate_(route_->door ? *route_->door : route_->gates.front()),
        at_(fitter.doorway(gate_).at) {
    constexpr int dearest_rank = 12;
    const int gold = design_->price * (std::min(fitter.works().brief.number, dearest_rank) + 1);
    price_ = fmt::format("gold {}", gold);
    fitter.set_slot("price", fmt::format("{} gold", gold));
  }

  std::optional<ObjectRef> build() {
    if (design_->keeper) name_keeper();
    const std::optional<ObjectRef> opener = add_free_answer();
    if (route_->door) {
      answers_.emplace_back("round");
      tell(fitter_->say(design_->round));
    }
    if (design_->bowl) add_bowl(*design_->bowl);
    if (design_->keeper) add_keeper(*design_->keeper);

    const ObjectRef gate = fitter_->add_gate(gate_, design_->gate, {.needs = is_open()});
    if (opener) fitter_->note_lock(gate, {*opener});
    fitter_->add_sign(gate_, hints_);
    std::ranges::sort(answers_);
    answers_.erase(std::ranges::unique(answers_).begin(), answers_.end());
    fitter_->record(at_, hints_, std::move(answers_));
    return design_->warden ? opener : std::nullopt;
  }

 private:
  Condition is_open() const { return Condition::joined(Condition::Kind::any, ways_); }

  logic::NameId new_way(std::string_view kind) {
    const logic::NameId name = fitter_->new_count(kind);
    ways_.push_back(Condition::has(name));
    return name;
  }

  void tell(const std::string& hint) {
    if (!hints_.empty() && !hint.empty()) hints_ += ' ';
    hints_ += hint;
  }

  /// Two cells short of the gate and to one side.
  Point beside_gate() const {
    const Point step = offset(fitter_->doorway(gate_).through);
    return at_.cell - step * 2 - Point{step.y, step.x};
  }

  void name_keeper() {
    const bool is_she = fitter_->random().percent(50);
    pronoun_ = is_she ? "she" : "he";
    fitter_->set_slot("keeper", fitter_->works().brief.dealer->namer.person(nullptr, pronoun_));
    fitter_->set_slot("they", pronoun_);
    fitter_->set_slot("them", is_she ? "her" : "him");
    fitter_->set_slot("their", is_she ? "her" : "his");
  }

  /// Where there is a way round, the key is sometimes lost for good.
  std::optional<ObjectRef> add_free_answer() {
    const std::optional<content::Fitting>& fitting =
        design_->warden ? design_->warden : design_->key;
    const bool has_other_ways = design_->bowl || design_->keeper;
    if (!fitting ||
        (design_->key && has_other_ways && route_->door && fitter_->random().percent(60))) {
      return std::nullopt;
    }
    answers_.emplace_back(design_->warden ? "fight" : "key");
    const logic::NameId name = new_way(design_->warden ? "warden_slain" : "gate_key");
    const ObjectRef thing = fitter_->add_thing(route_->spots.front(), *fitting, gives_one(name));
    tell(fitter_->hint_for(*fitting, thing, at_));
    return thing;
  }

  void add_bowl(const content::Fitting& fitting) {
    answers_.emplace_back("pay");
    Object& bowl = (*world_)[fitter_->add_thing(route_->section, fitting,
                                                gives_one(new_way("offering")), beside_gate())];
    bowl.mishap = true;
    bowl.holding.price = price_;
  }

  void add_keeper(const GateKeeper& keeper) {
    const std::string name = fitter_->works().site.next_name("keeper");
    const logic::NameId dead = world_->names.intern(name + "_dead");
    const ObjectRef self = fitter_->add_thing(
        route_->section, {"{keeper}", "creature_" + keeper.trade}, gives_one(dead), beside_gate());
    Object& body = (*world_)[self];
    body.name = name;
    body.mishap = body.anywhere = true;
    body.holding = {.dweller = keeper.trade, .level = 1};

    world::Person person{
        .self = self, .pronoun = pronoun_, .temper = fitter_->random().pick(keeper.tempers)};
    const logic::NameId leave = new_way("leave_given");
    const Condition can_give = Condition::both(Condition::negation(Condition::has(leave)),
                                               Condition::negation(Condition::has(dead)));
    for (const GateKeeper::Topic& written : keeper.topics) {
      world::Topic& topic =
          person.topics.emplace_back(world::Topic{.keyword = written.keyword,
                                                  .ask = fitter_->say(written.ask),
                                                  .answer = fitter_->say(written.answer)});
      if (!written.plea) continue;
      topic.deed = add_deed(*written.plea, self, {.needs = can_give, .gives = {{leave, 1}}});
      if (written.plea == Plea::regard) topic.regard = keeper.regard;
    }
    if (keeper.death_opens) {
      answers_.emplace_back("fight");
      ways_.push_back(Condition::has(dead));
    }
    person.topics.push_back({.keyword = "other ways",
                             .ask = "Is there no other way through?",
                             .answer = hints_,
                             .when = Condition::negation(is_open())});
    person.sways = {
        {.when = Condition::negation(is_open()), .greeting = fitter_->say(keeper.greeting)},
        {.when = is_open(), .greeting = fitter_->say(keeper.farewell)}};
    world_->lore.people.push_back(std::move(person));
  }

  ObjectRef add_deed(Plea plea, ObjectRef keeper, logic::Rule rule) {
    answers_.emplace_back(plea == Plea::price ? "pay" : "persuade");
    if (plea == Plea::token && design_->token) {
      const logic::NameId found = fitter_->new_count("token");
      const ObjectRef token =
          fitter_->add_thing(route_->spots.back(), *design_->token, gives_one(found));
      tell(fitter_->hint_for(*design_->token, token, at_));
      rule.needs = Condition::both(rule.needs, Condition::has(found));
    }
    return add_object(*world_, world_->position_of(keeper),
                      {.type = ObjectType::event,
                       .name = fitter_->works().site.next_name("plea"),
                       .title = fitter_->say("{keeper}'s permission"),
                       .rule = std::move(rule),
                       .mishap = true,
                       .holding = {.price = plea == Plea::price ? price_ : ""}});
  }

  Fitter* fitter_;
  const plot::RoutePlan* route_;
  const content::RouteDesign* design_;
  world::World* world_;
  int gate_;
  Position at_;
  std::string price_;
  std::string pronoun_;
  std::vector<Condition> ways_;  ///< Any of these opens it.
  std::vector<std::string> answers_;
  std::string hints_;
};

}  // namespace

std::optional<ObjectRef> build_kept_gate(Fitter& fitter) { return KeptGateBuilder(fitter).build(); }

}  // namespace wendgate::worldgen
