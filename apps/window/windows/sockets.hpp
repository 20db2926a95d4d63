#pragma once

// Keeps cpp-httplib from starting Winsock in a static initialiser, at every command's cost.

#include <winsock2.h>

namespace prunery::window {

inline void start_sockets() {
  WSADATA facts;
  WSAStartup(MAKEWORD(2, 2), &facts);  // If it fails, so does binding.
}

/// The library would let another user's server take the port over.
inline void keep_port_to_itself(SOCKET socket) {
  const BOOL yes = TRUE;
  setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes),
             sizeof yes);
}

}  // namespace prunery::window

#define WSAStartup(version, facts) (static_cast<void>(facts), WSASYSNOTREADY)
