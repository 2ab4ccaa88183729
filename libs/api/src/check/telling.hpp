#pragma once

#include <optional>
#include <vector>

#include "check/level.hpp"

// What is found of a level, put in words.

namespace wendgate::checking {

/// `quest` is the one that the story is of, if it is not of the goal.
formats::Chapter chapter_of(const Level& level, const logic::Story& story,
                            std::optional<int> quest);

/// One phrase for the events, without those that are mishaps, do nothing or are turned off.
Note pickups(const Level& level, std::vector<int> events);

/// All that `check` says of a level.
CheckResult checked(const Level& level, const CheckOptions& options = {});
/// The same. It also adds to `findings`, for a report.
CheckResult checked(const Level& level, const CheckOptions& options, formats::Findings& findings);

std::vector<Note> warnings_of(const Level& level, const logic::Reach& reach);

/// Finds repairs, and adds each to `findings` as well.
std::vector<Repair> repairs_of(const Level& level, const logic::Proof& proof,
                               const logic::Story& story, const logic::ProofOptions& options,
                               formats::Findings& findings);

}  // namespace wendgate::checking
