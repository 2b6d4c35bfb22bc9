// A library to preload, which fails one of a program's writes as a full disk does.
// FAIL_WRITE is the number of that write, from 1. With FAIL_LATER_WRITES set, every later one fails too.

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <string_view>

#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

bool failsNow()
{
    static const char* const chosen = std::getenv("FAIL_WRITE");
    static const long first = chosen != nullptr ? std::strtol(chosen, nullptr, 10) : 0;
    static const bool staysFull = std::getenv("FAIL_LATER_WRITES") != nullptr;
    static std::atomic_long count = 0;
    const long number = ++count;
    if (constexpr std::string_view news = "[a write failed]\n"; number == first)
        syscall(SYS_write, STDERR_FILENO, news.data(), news.size());
    const bool fails = first > 0 && (number == first || (staysFull && number > first));
    errno = fails ? ENOSPC : errno;
    return fails;
}

bool failsOn(int handle)
{
    struct stat status {};
    return fstat(handle, &status) == 0 && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)) && failsNow();
}

bool failsUnlessThere(const char* path)
{
    return access(path, F_OK) != 0 && failsNow();
}

} // namespace

// Each has a name of its own here, so that it does not clash with the C library's declaration.
#define IN_PLACE_OF(name, ...)                                                                                         \
    long failing_##name(__VA_ARGS__) __asm__(#name);                                                                   \
    long failing_##name(__VA_ARGS__)

constexpr int workingFolder = -100; // AT_FDCWD

IN_PLACE_OF(write, int handle, const void* bytes, size_t size)
{
    return failsOn(handle) ? -1 : syscall(SYS_write, handle, bytes, size);
}

IN_PLACE_OF(pwrite64, int handle, const void* bytes, size_t size, off64_t offset)
{
    return failsOn(handle) ? -1 : syscall(SYS_pwrite64, handle, bytes, size, offset);
}

// No power fails here, so a sync that succeeds need not wait for the disk.
IN_PLACE_OF(fsync, int handle)
{
    return failsOn(handle) ? -1 : 0;
}

IN_PLACE_OF(fdatasync, int handle)
{
    return failsOn(handle) ? -1 : 0;
}

IN_PLACE_OF(rename, const char* from, const char* to)
{
    return failsNow() ? -1 : syscall(SYS_renameat2, workingFolder, from, workingFolder, to, 0);
}

IN_PLACE_OF(linkat, int fromFolder, const char* from, int toFolder, const char* to, int flags)
{
    return failsNow() ? -1 : syscall(SYS_linkat, fromFolder, from, toFolder, to, flags);
}

IN_PLACE_OF(mkdir, const char* path, mode_t mode)
{
    return failsUnlessThere(path) ? -1 : syscall(SYS_mkdirat, workingFolder, path, mode);
}
