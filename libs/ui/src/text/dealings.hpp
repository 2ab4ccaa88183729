#pragma once

#include "text/orders.hpp"
#include "text/pages.hpp"

// The economy, in text. Each function throws an Error that says what was expected.

namespace wendgate::ui::text {

inline constexpr std::string_view dealings_help =
    R"(shop [NAME]           The wares and services of the keepers within two steps
buy, sell ITEM [COUNT]; order SERVICE; give ITEM [COUNT] [to NAME]
jobs; job [JOB]       Read a notice board, or ask an employer; take a job, or see how yours stands
toil [X Y]; hold      Do the job's next chore that is in reach; let a beat go by. resign gives up
gather [X Y]          Pick, cut, dig or catch what is beside you. look lists what is near
recipes [WORD]; craft RECIPE)";

/// For a verb of the economy's that is one command; otherwise nothing.
std::optional<game::Command> dealing_for(const game::Game& game, std::string_view verb,
                                         const Phrase& phrase);
/// For one that only shows something.
std::optional<Lines> dealings_page(const game::Game& game, std::string_view verb,
                                   const Phrase& phrase);
/// For an Offer of theirs that has no command.
Lines offer_page(const game::Game& game, const game::Actor& person, std::string_view keyword);

/// The nearest notice board, station and resource of each kind that is in sight.
Lines work_sights(const game::Game& game);
/// The job in hand, for the status line. Empty without one.
std::string job_status(const game::Game& game);

}  // namespace wendgate::ui::text
