#include "window/http.hpp"

#ifdef _WIN32
#include "window/windows/sockets.hpp"
#else
#include "window/linux/sockets.hpp"
#endif

// After sockets.hpp, whose macros it must see.
#include <httplib.h>

namespace prunery::window {
namespace {

/// Each job holds one while it runs, and browsers open a few connections that stay silent.
constexpr std::size_t server_threads = 24;

Request request_of(const httplib::Request& from) {
  const auto header = [&from](const char* name) {
    std::string values;
    for (std::size_t index = 0; index < from.get_header_value_count(name); ++index)
      values += (index > 0 ? "," : "") + from.get_header_value(name, index);
    return values;
  };
  return {from.method, from.path, from.get_param_value("token"), header, from.body};
}

void respond(const Response& response, httplib::Response& to) {
  to.status = response.status;
  for (const auto& [name, value] : response.headers) to.set_header(name, value);
  if (!response.stream) {
    to.set_content(response.body, response.type);
    return;
  }
  to.set_chunked_content_provider(
      response.type, [stream = response.stream](std::size_t, httplib::DataSink& sink) {
        stream([&sink](std::string_view text) { return sink.write(text.data(), text.size()); });
        sink.done();
        return true;
      });
}

class HttplibServer final : public HttpServer {
 public:
  HttplibServer() {
    start_sockets();
    server_.new_task_queue = [] { return new httplib::ThreadPool(server_threads); };
    server_.set_socket_options(keep_port_to_itself);
    server_.set_tcp_nodelay(true);
    // Otherwise the unread body of a refused request would be taken for the next request.
    server_.set_keep_alive_max_count(1);
  }

  std::optional<int> bind(int port) override {
    constexpr const char* loopback = "127.0.0.1";
    if (port != 0) return server_.bind_to_port(loopback, port) ? port : std::optional<int>();
    const int any = server_.bind_to_any_port(loopback);
    return any > 0 ? any : std::optional<int>();
  }

  void serve(const Guard& guard, const Handler& handler) override {
    server_.set_pre_routing_handler([&](const httplib::Request& from, httplib::Response& to) {
      const std::optional<Response> response = guard(request_of(from));
      if (!response) return httplib::Server::HandlerResponse::Unhandled;
      respond(*response, to);
      return httplib::Server::HandlerResponse::Handled;
    });
    const auto handle = [&](const httplib::Request& from, httplib::Response& to) {
      respond(handler(request_of(from)), to);
    };
    server_.Get(".*", handle).Put(".*", handle).Post(".*", handle).Delete(".*", handle);
    server_.listen_after_bind();
  }

 private:
  httplib::Server server_;
};

}  // namespace

std::unique_ptr<HttpServer> make_http_server() { return std::make_unique<HttplibServer>(); }

}  // namespace prunery::window
