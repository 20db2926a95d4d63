#pragma once

// An HTTP server on loopback. Only http.cpp sees cpp-httplib, which is slow to compile.

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace prunery::window {

struct Request {
  std::string_view method;
  std::string_view path;
  std::string token;  ///< From the address.
  /// Empty if it is absent. The values of a repeated header are joined by commas.
  std::function<std::string(const char* name)> header;
  std::string_view body;
};

/// Sends more of a response. False once the browser has hung up.
using Send = std::function<bool(std::string_view)>;

struct Response {
  int status = 200;
  std::string type = "application/json";
  std::string body;
  std::map<std::string, std::string> headers;
  std::function<void(const Send&)> stream;  ///< In place of the body.
};

/// A request that is turned down, for a reason that its status tells.
struct Refusal : std::runtime_error {
  enum Status : std::uint16_t {
    malformed = 400,
    forbidden = 403,
    not_found = 404,
    too_large = 413,
    not_text = 415,
    too_many = 429,
  };
  explicit Refusal(Status why) : std::runtime_error("refused"), status(why) {}
  Status status;
};

/// Sees each request before its body is read. If it responds, nothing else happens.
using Guard = std::function<std::optional<Response>(const Request&)>;
using Handler = std::function<Response(const Request&)>;

class HttpServer {
 public:
  HttpServer() = default;
  virtual ~HttpServer() = default;
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;

  /// Takes this port of 127.0.0.1, or any for 0, and returns it. Nothing if it is not free.
  virtual std::optional<int> bind(int port) = 0;

  /// Both are called from several threads.
  virtual void serve(const Guard& guard, const Handler& handler) = 0;
};

std::unique_ptr<HttpServer> make_http_server();

}  // namespace prunery::window
