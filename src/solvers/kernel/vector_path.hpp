#pragma once

// The instruction sets that the hot loops are compiled for, and the choice between them at run
// time. A kernel is written once, as a lambda that takes the path, and compiled for each.

#include <atomic>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace prunery {

static_assert(std::endian::native == std::endian::little, "the kernels read bytes as words");

enum class PathName : std::uint8_t { portable, avx2, avx512 };

/// Tests lower this to run a narrower path than the machine's best.
inline std::atomic<PathName> widest_path_allowed = PathName::avx512;

struct PortablePath {
  static constexpr int vector_bytes = 16;
  using Ints = int __attribute__((vector_size(vector_bytes)));

  /// Bit i says whether bytes[i] == wanted, for 64 bytes.
  static std::uint64_t equal_bits(const char* bytes, char wanted) {
    constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
    constexpr std::uint64_t low_bits = 0x7f * each_byte;
    constexpr std::uint64_t gather_into_top_byte = 0x0102'0408'1020'4080;
    std::uint64_t bits = 0;
    for (int offset = 0; offset < 64; offset += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, bytes + offset, sizeof word);
      word ^= static_cast<unsigned char>(wanted) * each_byte;
      const std::uint64_t zero_bytes = ~(((word & low_bits) + low_bits) | word | low_bits) >> 7;
      bits |= (zero_bytes * gather_into_top_byte >> 56) << offset;
    }
    return bits;
  }
};

#ifdef __x86_64__

// Attributes take only literal text, so these cannot be constants.
#define PRUNERY_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#define PRUNERY_AVX512                                                             \
  [[gnu::target(                                                                   \
      "avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,avx512vpopcntdq," \
      "avx2,bmi,bmi2,popcnt,lzcnt")]]

struct Avx2Path {
  static constexpr int vector_bytes = 32;
  using Ints = int __attribute__((vector_size(vector_bytes)));

  PRUNERY_AVX2 static std::uint64_t equal_bits(const char* bytes, char wanted) {
    const auto* halves = reinterpret_cast<const __m256i*>(bytes);
    const __m256i pattern = _mm256_set1_epi8(wanted);
    const auto low = static_cast<std::uint32_t>(
        _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves), pattern)));
    const auto high = static_cast<std::uint32_t>(
        _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves + 1), pattern)));
    return std::uint64_t{high} << 32 | low;
  }
};

struct Avx512Path {
  static constexpr int vector_bytes = 64;
  using Ints = int __attribute__((vector_size(vector_bytes)));

  PRUNERY_AVX512 static std::uint64_t equal_bits(const char* bytes, char wanted) {
    return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(bytes), _mm512_set1_epi8(wanted));
  }

  /// 0 to 63.
  PRUNERY_AVX512 static __m512i byte_numbers() {
    return _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7) * 0x0808'0808'0808'0808 +
           0x0706'0504'0302'0100;
  }
};

inline bool use_avx2() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
         widest_path_allowed.load(std::memory_order_relaxed) >= PathName::avx2;
}

/// Ice Lake, Zen 4 and later.
inline bool use_avx512() {
  return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
         __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vpopcntdq") &&
         widest_path_allowed.load(std::memory_order_relaxed) >= PathName::avx512;
}

// `flatten` inlines the kernel here, which is what gets it compiled with these instructions.
template <class Kernel>
PRUNERY_AVX2 [[gnu::flatten]] auto on_avx2_path(const Kernel& kernel) {
  return kernel(Avx2Path{});
}

template <class Kernel>
PRUNERY_AVX512 [[gnu::flatten]] auto on_avx512_path(const Kernel& kernel) {
  return kernel(Avx512Path{});
}

#endif

/// For a kernel that gains nothing from AVX-512.
template <class Kernel>
auto on_narrow_path(const Kernel& kernel) {
#ifdef __x86_64__
  if (use_avx2()) return on_avx2_path(kernel);
#endif
  return kernel(PortablePath{});
}

template <class Kernel>
auto on_best_path(const Kernel& kernel) {
#ifdef __x86_64__
  if (use_avx512()) return on_avx512_path(kernel);
#endif
  return on_narrow_path(kernel);
}

/// A word with its lowest `count` bits set, for 1 <= count <= 64.
constexpr std::uint64_t lowest_bits(int count) { return ~std::uint64_t{0} >> (64 - count); }

}  // namespace prunery
