#include "window/server.hpp"

#include <fmt/ranges.h>
#include <re2/re2.h>

#include <array>
#include <nlohmann/json.hpp>

#include "text/language.hpp"
#include "text/messages.hpp"
#include "text/text.hpp"
#include "window/jobs.hpp"
#include "window/page.hpp"
#include "window/system.hpp"

namespace prunery::window {
namespace {

using nlohmann::json;

/// On the same port as last time, a tab that stayed open can save what was typed meanwhile.
constexpr int usual_port = 8737;
constexpr std::size_t token_bytes = 24;

constexpr const char* html_type = "text/html; charset=utf-8";
constexpr const char* window_policy =
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; "
    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// A page of `mark` runs its own script, but has none of the window's rights.
constexpr const char* made_page_policy =
    "sandbox allow-scripts allow-downloads; default-src 'none'; script-src 'unsafe-inline'; "
    "style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

std::string new_token() {
  std::array<unsigned char, token_bytes> bytes{};
  fill_with_random_bytes(bytes);
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

/// Its time does not tell how much of a guess is right.
bool is_same_secret(std::string_view guess, std::string_view secret) {
  if (guess.size() != secret.size()) return false;
  int difference = 0;
  for (std::size_t at = 0; at < secret.size(); ++at) difference |= guess[at] ^ secret[at];
  return difference == 0;
}

Response with_safe_headers(Response response) {
  response.headers.insert({{"Content-Security-Policy", window_policy},
                           {"Cross-Origin-Resource-Policy", "same-origin"},
                           {"X-Content-Type-Options", "nosniff"},
                           {"Referrer-Policy", "same-origin"},
                           {"Cache-Control", "no-store"}});
  return response;
}

/// Only these are ever served as HTML, and the page cannot write them.
bool is_made_page(std::string_view path) {
  static const RE2 made(R"((?i)[^/]+/marks/.*)");
  return RE2::FullMatch(path, made);
}

std::optional<std::string> text_or_nothing(const json& value) {
  return value.is_null() ? std::optional<std::string>() : value.get<std::string>();
}

json text_or_null(const std::optional<std::string>& text) { return text ? json(*text) : json(); }

Response json_response(const json& value) { return {.body = json_text(value)}; }

class Window {
 public:
  Window(const fs::path& root, int port, const WindowOptions& options)
      : port_(port),
        work_(root, options.write_file),
        jobs_(work_, options.job_options, options.has_sandbox) {
    const Language own = language();
    for (const Language each : {Language::english, Language::chinese}) {
      set_language(each);
      pages_[each] = page_files(root, options.has_sandbox);
    }
    set_language(own);
  }

  [[nodiscard]] std::string address() const {
    return fmt::format("http://127.0.0.1:{}/?token={}", port_, token_);
  }

  /// A private file that leads to the address, which would otherwise show in lists of processes.
  [[nodiscard]] fs::path write_opener() const {
    write_whole(opener(), fmt::format(R"(<meta http-equiv="refresh" content="0;url={0}">)"
                                      R"(<a href="{0}">Prunery</a>)",
                                      address()));
    return opener();
  }

  [[nodiscard]] std::optional<Response> guard(const Request& request) const {
    const std::string host = request.header("Host");
    const std::string origin = request.header("Origin");
    // Any port, since a tunnel may lead here from another.
    static const RE2 loopback(R"((localhost|127\.0\.0\.1|\[::1\])(:\d+)?)");
    const bool is_ours =
        RE2::FullMatch(host, loopback) && (origin.empty() || origin == "http://" + host);
    if (is_ours && request.path == "/" && is_same_secret(request.token, token_)) return let_in();
    if (!is_ours || !has_cookie(request.header("Cookie"))) {
      return Response{.status = Refusal::forbidden,
                      .type = "text/plain; charset=utf-8",
                      .body = page_for(request).turned_away};
    }
    if (!has_fitting_body(request)) return Response{.status = Refusal::too_large};
    return std::nullopt;
  }

  Response handle(const Request& request) {
    try {
      return route(request);
    } catch (const Refusal& refusal) {
      return {.status = refusal.status};
    } catch (const json::exception&) {
      return {.status = Refusal::malformed};
    } catch (const std::system_error& error) {
      return {.status = 500, .type = "text/plain; charset=utf-8", .body = message_of(error)};
    }
  }

 private:
  /// Browsers share cookies between ports.
  [[nodiscard]] std::string cookie_name() const { return fmt::format("prunery-{}", port_); }

  [[nodiscard]] fs::path opener() const {
    return work_.root() / own_folder / fmt::format("open-{}.html", port_);
  }

  [[nodiscard]] bool has_cookie(const std::string& cookies) const {
    std::string value;
    return RE2::PartialMatch(cookies, "(?:^|; )" + cookie_name() + "=([^;]*)", &value) &&
           is_same_secret(value, token_);
  }

  /// A body must state its size, so that it can be refused unread.
  static bool has_fitting_body(const Request& request) {
    const std::string length = request.header("Content-Length");
    if (!request.header("Transfer-Encoding").empty()) return false;
    if (length.empty()) return request.method == "GET" || request.method == "DELETE";
    std::size_t size = 0;
    return RE2::FullMatch(length, R"((\d+))", &size) && size <= largest_upload;
  }

  /// Moves the token from the address into a cookie.
  [[nodiscard]] Response let_in() const {
    std::error_code absent;
    remove(opener(), absent);
    return {.status = 303,
            .headers = {{"Location", "/"},
                        {"Set-Cookie", fmt::format("{}={}; Path=/; HttpOnly; SameSite=Lax",
                                                   cookie_name(), token_)}}};
  }

  [[nodiscard]] const PageFiles& page_for(const Request& request) const {
    const bool is_chinese = request.header("Accept-Language").starts_with("zh");
    return pages_.at(is_chinese ? Language::chinese : Language::english);
  }

  [[nodiscard]] Response made_page(std::string_view path) const {
    const fs::path file = work_.place_of(path);
    if (!is_made_page(path) || !is_regular_file(file)) throw Refusal(Refusal::not_found);
    return {.type = file.extension() == ".html" ? html_type : "application/octet-stream",
            .body = read_whole(file),
            .headers = {{"Content-Security-Policy", made_page_policy}}};
  }

  Response file_response(const Request& request, std::string_view path) {
    if (request.method == "GET") return json_response(text_or_null(work_.text_of(path)));
    if (is_made_page(path)) throw Refusal(Refusal::forbidden);
    if (request.method == "PUT") {
      const json edit = json::parse(request.body);
      return json_response(text_or_null(
          work_.save(path, text_or_nothing(edit.at("base")), text_or_nothing(edit.at("text")))));
    }
    if (request.method == "POST") work_.write(path, request.body);
    if (request.method == "DELETE") work_.discard(path);
    return json_response(nullptr);
  }

  Response route(const Request& request) {
    const std::string line = fmt::format("{} {}", request.method, request.path);
    const PageFiles& page = page_for(request);
    if (line == "GET /") return {.type = html_type, .body = page.html};
    if (line == "GET /window.js") return {.type = "text/javascript", .body = page.script};
    if (line == "GET /window.css") return {.type = "text/css", .body = page.style};
    if (line == "GET /folders") return json_response(work_.folders());
    if (line == "POST /folders/problem") return json_response(work_.make_folder("problem"));
    if (line == "POST /folders/class") return json_response(work_.make_folder("class"));
    if (line == "POST /jobs") return jobs_.start(json::parse(request.body));
    const std::string_view path = request.path.substr(request.path.find('/', 1) + 1);
    if (line.starts_with("GET /pages/")) return made_page(path);
    if (request.path.starts_with("/files/")) return file_response(request, path);
    throw Refusal(Refusal::not_found);
  }

  int port_;
  std::string token_ = new_token();
  WorkFolder work_;
  Jobs jobs_;
  std::map<Language, PageFiles> pages_;
};

}  // namespace

void serve(const WindowOptions& options) {
  const fs::path home = home_folder();
  if (home.empty()) throw std::runtime_error(tr("there is no home folder to keep your work in"));
  const auto http = make_http_server();
  std::optional<int> port = http->bind(options.port.value_or(usual_port));
  if (!port && !options.port) port = http->bind(0);
  if (!port) {
    throw std::runtime_error(tr("port {port} is not free; choose another with --port",
                                {{"port", options.port.value_or(usual_port)}}));
  }
  const fs::path root = home / "Prunery";
  Window window(root, *port, options);
  options.on_ready(window.address(), root);
  if (options.opens_browser) open_in_browser(window.write_opener());
  http->serve(
      [&](const Request& request) {
        const std::optional<Response> response = window.guard(request);
        return response ? with_safe_headers(*response) : response;
      },
      [&](const Request& request) { return with_safe_headers(window.handle(request)); });
}

}  // namespace prunery::window
