#pragma once

// Fits cpp-httplib to a static program. The C library's getaddrinfo() loads shared libraries, so
// it gets one that knows only the loopback address.

#include <arpa/inet.h>
#include <netdb.h>

#include <cstdint>
#include <string>

namespace prunery::window {

inline void start_sockets() {}

/// The library would let a second server share the port.
inline void keep_port_to_itself(int socket) {
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

inline int loopback_address(const char* /*host*/, const char* port, const addrinfo* /*hints*/,
                            addrinfo** found) {
  static sockaddr_in address;
  static addrinfo entry;
  address = {.sin_family = AF_INET,
             .sin_port = htons(static_cast<std::uint16_t>(std::stoi(port))),
             .sin_addr = {htonl(INADDR_LOOPBACK)}};
  entry = {.ai_family = AF_INET,
           .ai_socktype = SOCK_STREAM,
           .ai_addrlen = sizeof address,
           .ai_addr = reinterpret_cast<sockaddr*>(&address)};
  *found = &entry;
  return 0;
}

}  // namespace prunery::window

// NOLINTBEGIN(readability-identifier-naming)
#define getaddrinfo prunery::window::loopback_address
#define freeaddrinfo(entry) static_cast<void>(entry)
// NOLINTEND(readability-identifier-naming)
