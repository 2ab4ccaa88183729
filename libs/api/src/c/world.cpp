#include "c/handles.hpp"

using namespace wendgate;
using namespace wendgate::c;

namespace {

LoadOptions load_options(const wendgate_check_options* options) {
  const CheckOptions check = check_options(options);
  return {check.packs, check.aliases, check.most_states};
}

/// Calls `write` with the same options, in their C++ form.
template <class Write>
wendgate_error* write_with(const wendgate_write_options* options, const Write& write) {
  return guarded([&] {
    const wendgate_write_options given = options != nullptr ? *options : wendgate_write_options{};
    const Written written = write(
        WriteOptions{given.force ? Overwrite::force : Overwrite::refuse, text_or(given.skin)});
    if (given.left_out == nullptr) return;
    for (const std::string& name : written.left_out) given.left_out(given.context, name.c_str());
  });
}

const Summary& summary_of(const wendgate_world* world) {
  return required(world, "world").summary.get([&](Store&) { return world->world.summary(); });
}

}  // namespace

wendgate_recipe_options wendgate_default_recipe_options() { return {}; }

wendgate_error* wendgate_recipe_open(const char* source, const wendgate_recipe_options* options,
                                     wendgate_recipe** recipe) {
  return answer(recipe, [&] {
    const PackFolders packs = options != nullptr ? folders_of(options->packs) : PackFolders{};
    return new wendgate_recipe{Recipe(text_of(source, "source"), packs)};
  });
}

void wendgate_recipe_free(wendgate_recipe* recipe) { delete recipe; }

wendgate_generate_options wendgate_default_generate_options() { return {}; }

wendgate_error* wendgate_world_generate(const wendgate_recipe* recipe, const char* seed,
                                        const wendgate_generate_options* options,
                                        wendgate_world** world) {
  return answer(world, [&] {
    GenerateOptions how;
    if (options != nullptr) how.rerolls = texts_of(options->rerolls, "rerolls");
    return new wendgate_world{World(required(recipe, "recipe").recipe, text_of(seed, "seed"), how)};
  });
}

wendgate_error* wendgate_world_load(const char* path, const wendgate_check_options* options,
                                    wendgate_world** world) {
  return answer(world, [&] {
    return new wendgate_world{World::load(text_of(path, "path"), load_options(options))};
  });
}

void wendgate_world_free(wendgate_world* world) { delete world; }

wendgate_error* wendgate_world_atlas(const wendgate_world* world, wendgate_atlas* atlas) {
  return answer(atlas, [&] { return required(world, "world").atlas.of(world->world); });
}

wendgate_error* wendgate_world_hash(const wendgate_world* world, const char** hash) {
  return answer(hash, [&] { return summary_of(world).hash.c_str(); });
}

wendgate_error* wendgate_world_json(const wendgate_world* world, const char** json) {
  return answer(json, [&] {
    const Summary& summary = summary_of(world);
    return world->json.get([&](Store&) { return summary.json(); }).c_str();
  });
}

wendgate_write_options wendgate_default_write_options() { return {}; }

wendgate_error* wendgate_world_save(const wendgate_world* world, const char* folder,
                                    const wendgate_write_options* options) {
  return write_with(options, [&](const WriteOptions& how) {
    return required(world, "world").world.save(text_of(folder, "folder"), how);
  });
}

wendgate_error* wendgate_world_export(const wendgate_world* world, const char* format,
                                      const char* out, const wendgate_write_options* options) {
  return write_with(options, [&](const WriteOptions& how) {
    const World& source = required(world, "world").world;
    const ExportFormat chosen = export_format_named(text_of(format, "format"));
    return source.export_to(chosen, text_of(out, "out"), how);
  });
}

wendgate_error* wendgate_export_file(const char* path, const wendgate_check_options* reading,
                                     const char* format, const char* out,
                                     const wendgate_write_options* writing) {
  return write_with(writing, [&](const WriteOptions& how) {
    const ExportFormat chosen = export_format_named(text_of(format, "format"));
    return export_world(text_of(path, "path"), chosen, text_of(out, "out"),
                        {load_options(reading), how.overwrite, how.skin});
  });
}

wendgate_error* wendgate_check_file(const char* path, const wendgate_check_options* options,
                                    wendgate_proof** proof) {
  return answer(proof, [&] {
    return new wendgate_proof{check(text_of(path, "path"), check_options(options))};
  });
}

wendgate_error* wendgate_check_world(const wendgate_world* world,
                                     const wendgate_check_options* options,
                                     wendgate_proof** proof) {
  return answer(proof, [&] {
    return new wendgate_proof{check(required(world, "world").world, check_options(options))};
  });
}
