#include "report/page.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/core.h>

#include "wendgate/core/json.hpp"
#include "wendgate/tilemap/packing.hpp"

namespace wendgate::formats {

namespace {

/// With no `<`, nothing can end the element that holds `text`, or start a comment in it.
void write_without_tags(std::string_view text, std::string_view less_than, std::ostream& out) {
  for (std::size_t tag = 0; (tag = text.find('<')) != std::string_view::npos;) {
    out << text.substr(0, tag) << less_than;
    text.remove_prefix(tag + 1);
  }
  out << text;
}

void write_html_text(std::string_view text, std::ostream& out) {
  std::string escaped;
  for (const char letter : text) escaped += letter == '&' ? "&amp;" : std::string(1, letter);
  write_without_tags(escaped, "&lt;", out);
}

/// By Page: the folder of its own files. Those in no such folder are shared.
constexpr std::array<std::string_view, 3> folders{"tale/", "check/", "sweep/"};

bool is_part_of(Page kind, std::string_view path) {
  const auto holds_it = [&](std::string_view folder) { return path.starts_with(folder); };
  return holds_it(folders[static_cast<int>(kind)]) || std::ranges::none_of(folders, holds_it);
}

/// Lets the scripts stay modules in a page that is one file: each is a `data:` address, and they
/// import one another as `report/<file>`.
std::string import_map(Page kind) {
  JsonFields imports;
  for (const auto& [path, text] : report_files()) {
    if (!path.ends_with(".js") || !is_part_of(kind, path)) continue;
    const std::string script = fmt::format("{}//# sourceURL={}\n", text, path);
    imports.text(fmt::format("report/{}", path),
                 "data:text/javascript;base64," + tilemap::to_base64(script));
  }
  return JsonFields().raw("imports", imports.lines(0)).line();
}

}  // namespace

void write_page(Page kind, std::string_view title,
                const std::function<void(const JsonSink&)>& write_data, std::ostream& out) {
  const std::string frame =
      fmt::format("{}page.html", kind == Page::world ? "" : folders[static_cast<int>(kind)]);
  std::string_view page = std::ranges::find(report_files(), frame, &EmbeddedFile::path)->text;
  const auto copy_up_to = [&](std::string_view slot) {
    const std::size_t found = page.find(slot);
    out << page.substr(0, found);
    page.remove_prefix(found + slot.size());
  };
  copy_up_to("{{title}}");
  write_html_text(title, out);
  copy_up_to("<!-- style -->");
  out << "<style>\n";
  for (const auto& [path, text] : report_files()) {
    if (path.ends_with(".css") && is_part_of(kind, path)) out << text;
  }
  out << "</style>";
  copy_up_to("<!-- scripts -->");
  out << R"(<script type="importmap">)" << import_map(kind) << "</script>\n";
  out << R"(<script type="application/json" id="data">)";
  write_data([&](std::string_view json) { write_without_tags(json, R"(\u003c)", out); });
  out << "</script>" << page;
}

}  // namespace wendgate::formats
