// seekdb wants the hardware address of a network card for uuid(), and does not start without one. A guest has only its
// loopback. Preloaded, this lets that pass for a card.
#define _GNU_SOURCE
#include <net/if.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

int ioctl(int file, unsigned long request, ...)
{
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    const int result = syscall(SYS_ioctl, file, request, argument);
    if (result == 0 && request == SIOCGIFFLAGS)
        ((struct ifreq *)argument)->ifr_flags &= ~IFF_LOOPBACK;
    return result;
}
