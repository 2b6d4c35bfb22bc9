// A library to preload, which kills a program at one of its steps. A step is the moment before a commit, or just after
// it. DIE_AT_STEP is its number, from 1.

#include <array>
#include <csignal>
#include <cstdlib>
#include <string>

#include <sys/syscall.h>
#include <unistd.h>

namespace {

bool isCommitting = false;

void step()
{
    static const char* const chosen = std::getenv("DIE_AT_STEP");
    static long left = chosen != nullptr ? std::strtol(chosen, nullptr, 10) : 0;
    if (--left == 0)
        kill(getpid(), SIGKILL);
}

bool isNamed(int handle, std::string_view ending)
{
    std::array<char, 4096> path{};
    return readlink(("/proc/self/fd/" + std::to_string(handle)).c_str(), path.data(), path.size() - 1) > 0 &&
           std::string_view(path.data()).ends_with(ending);
}

} // namespace

#define IN_PLACE_OF(name, ...)                                                                                         \
    long dying_##name(__VA_ARGS__) __asm__(#name);                                                                     \
    long dying_##name(__VA_ARGS__)

IN_PLACE_OF(pwrite64, int handle, const void* bytes, size_t size, off64_t offset)
{
    // The log's header is no commit.
    if (!isCommitting && offset > 0 && isNamed(handle, ".db-wal")) {
        isCommitting = true;
        step();
    }
    return syscall(SYS_pwrite64, handle, bytes, size, offset);
}

// No power fails here, so a sync need not wait for the disk.
IN_PLACE_OF(fdatasync, int handle)
{
    if (isCommitting && isNamed(handle, ".db-wal")) {
        isCommitting = false;
        step();
    }
    return 0;
}

IN_PLACE_OF(fsync, int handle)
{
    return dying_fdatasync(handle);
}
