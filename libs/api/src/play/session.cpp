#include <algorithm>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "level_file.hpp"
#include "playable.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/hash.hpp"
#include "wendgate/formats/save_file.hpp"
#include "wendgate/play.hpp"
#include "world_parts.hpp"

namespace wendgate {
namespace fs = std::filesystem;
namespace {

/// Enough play, in each combat system, that losing it would sting.
std::int64_t turns_between_saves(const game::Game& game) {
  return game.combat() == game::Combat::arcade ? 60 * game::ticks_a_second : 300;
}

struct OpenedSave {
  std::shared_ptr<const LoadedPacks> packs;
  formats::Save save;
};

OpenedSave read_save(const fs::path& file) {
  const std::string bytes = read_file(file, formats::largest_save_file);
  try {
    const std::string kept = formats::packs_in_save(bytes);
    const auto packs = within("its packs", [&] { return load_packs(content::parse_layers(kept)); });
    return {packs, formats::parse_save(bytes, {packs, &packs->rules})};
  } catch (const Error& error) {
    const fs::path previous = file.string() + ".previous";
    throw Error(file.string(), fs::exists(previous) ? fmt::format("{}; the save before it is {}",
                                                                  error.what(), previous.string())
                                                    : error.what());
  }
}

/// A save cannot be made again, as a world can, so it must outlast a power cut too.
void flush_to_disk(const fs::path& draft, const fs::path& file) {
  const int handle = open(draft.c_str(), O_RDONLY | O_CLOEXEC);
  const int cause = handle >= 0 && fsync(handle) == 0 ? 0 : errno;
  if (handle >= 0) close(handle);
  if (cause != 0) {
    throw Error(file.string(), "cannot write it: " + std::generic_category().message(cause));
  }
}

void replace_save(const fs::path& file, std::string_view bytes) {
  PendingFile pending(file, [&](std::ostream& out) { out << bytes; });
  if (fs::exists(file)) {
    const std::string old = read_file(file, formats::largest_save_file);
    if (old == bytes) return;
    within(file.string() + ": will not replace it", [&] { formats::require_whole_save(old); });
    write_file(file.string() + ".previous", old);
  }
  flush_to_disk(pending.draft(), file);
  pending.commit();
}

}  // namespace

struct Session::Parts {
  template <class Start>
  Parts(Edition of, std::shared_ptr<const game::Setting> in, Start start)
      : edition(std::move(of)),
        setting(std::move(in)),
        game(setting, scripts_of(edition.packs_), std::move(start)),
        saved_at(game.state().tally.turns) {}

  Parts(const Edition& of, world::World world, const PlayOptions& options)
      : Parts(of, std::make_shared<const game::Setting>(std::move(world), of.rules_),
              of.resolve(options)) {}

  const formats::SaveWriter& writer() {
    if (!packed_world) packed_world.emplace(setting, content::layers_text(edition.packs_->layers));
    return *packed_world;
  }

  Edition edition;
  std::shared_ptr<const game::Setting> setting;
  game::Game game;
  std::optional<formats::SaveWriter> packed_world;
  fs::path autosave_file;
  std::int64_t saved_at;
  std::string autosave_failure;
  std::optional<game::State> recorded_from;
  std::vector<game::Command> recorded;
};

Session::Session(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

Session::Session(const World& world, const PlayOptions& options) {
  const Edition edition(world.parts_->recipe->packs);
  parts_ = std::make_unique<Parts>(edition, world.parts_->proved.world, options);
}

Session Session::begin(const fs::path& world, const PlayOptions& options,
                       const PackFolders& packs) {
  const Edition edition(load_packs(layers_of_world(world, packs)));
  edition.resolve(options);
  formats::ReaderNotes notes;
  std::variant<logic::Graph, world::World> level = read_level(world, {}, &notes);
  auto* maps = std::get_if<world::World>(&level);
  if (maps == nullptr) throw Error(world.string(), "a logic file has no cells to play on");
  const auto setting = setting_of(std::move(*maps), edition.packs_, world, notes);
  return within(world.string(), [&] {
    return Session(std::make_unique<Parts>(edition, setting, edition.resolve(options)));
  });
}

Session Session::load(const fs::path& save) {
  auto [packs, saved] = read_save(save);
  const Edition edition(packs);
  if (saved.sequel) throw Error(save.string(), "this is a recording; play it with --replay");
  return Session(std::make_unique<Parts>(edition, saved.setting, std::move(saved.state)));
}

Session Session::replay(const fs::path& recording) {
  auto [packs, saved] = read_save(recording);
  const Edition edition(packs);
  if (!saved.sequel) throw Error(recording.string(), "this is a save, and holds no commands");
  Session session(std::make_unique<Parts>(edition, saved.setting, std::move(saved.state)));
  for (const game::Command& command : saved.sequel->commands) session.act(command);
  if (session.hash() != hash_text(saved.sequel->hash)) {
    throw Error(
        recording.string(),
        fmt::format("it ends at the hash {} and not at {}, so it was made under other rules",
                    session.hash(), hash_text(saved.sequel->hash)));
  }
  return session;
}

const game::Game& Session::game() const { return parts_->game; }

const Edition& Session::edition() const { return parts_->edition; }

std::string Session::hash() const {
  return hash_text(formats::hash_of(*parts_->setting, game().state()));
}

bool Session::act(const game::Command& command) {
  Parts& parts = *parts_;
  if (!parts.game.act(command)) return false;
  if (parts.recorded_from) parts.recorded.push_back(command);
  if (parts.autosave_file.empty()) return true;
  const std::int64_t turns = game().state().tally.turns;
  if (game().is_over() || turns - parts.saved_at >= turns_between_saves(game()) ||
      std::ranges::count(game().events(), game::Event::Kind::arrived, &game::Event::kind) > 0) {
    parts.saved_at = turns;
    try {
      save(parts.autosave_file);
    } catch (const Error& error) {
      parts.autosave_failure = error.what();
    }
  }
  return true;
}

BotGame Session::run_bot(bots::Style style) {
  Parts& parts = *parts_;
  const bots::Limits limits = bots::limits_for(game(), style);
  const bots::Report report = bots::play(parts.game, style, [&](const game::Command& command) {
    if (parts.recorded_from) parts.recorded.push_back(command);
  });
  return {report,
          limits,
          std::string(bots::style_names[static_cast<int>(style)]),
          std::string(content::combat_names[static_cast<int>(game().combat())]),
          game().kind_of(game().leader()).id,
          hash()};
}

void Session::save(const fs::path& file) const {
  replace_save(file, parts_->writer().bytes(game().state()));
}

void Session::autosave_to(const fs::path& file) { parts_->autosave_file = file; }

const fs::path& Session::autosave_file() const { return parts_->autosave_file; }

std::string Session::take_autosave_failure() { return std::exchange(parts_->autosave_failure, {}); }

void Session::start_recording() {
  parts_->recorded_from = game().state();
  parts_->recorded.clear();
}

void Session::write_recording(const fs::path& file) const {
  const formats::Sequel sequel{parts_->recorded,
                               formats::hash_of(*parts_->setting, game().state())};
  replace_save(file,
               parts_->writer().bytes(parts_->recorded_from.value_or(game().state()), &sequel));
}

}  // namespace wendgate
