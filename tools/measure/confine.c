#define _GNU_SOURCE
#include "confine.h"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "harness.h"
#include "system_call.h"

#define LOAD(field, half)                                                                          \
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field) + sizeof(int) * (half))
#define UNLESS_EQUAL_SKIP(value, count) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, count)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define REFUSE BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP)
/* Each of these is two statements. */
#define REQUIRE(value) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 1, 0), REFUSE
#define REFUSE_IF(value) UNLESS_EQUAL_SKIP(value, 1), REFUSE
#define ALLOW_IF(value) UNLESS_EQUAL_SKIP(value, 1), ALLOW

enum {
    LOW = 0,
    HIGH = 1
};

bool confine_process(int counter)
{
    struct sock_filter rules[] = {
        LOAD(arch, LOW),
        REQUIRE(AUDIT_ARCH_X86_64),
        LOAD(instruction_pointer, HIGH),
        REFUSE_IF(HARNESS_AREA >> 32),

        LOAD(nr, LOW),
        ALLOW_IF(SYS_exit_group),
        ALLOW_IF(SYS_rt_sigreturn),

        UNLESS_EQUAL_SKIP(SYS_read, 4),
        LOAD(args[0], LOW),
        REQUIRE((uint32_t)counter),
        ALLOW,

        REQUIRE(SYS_mmap),
        LOAD(args[1], LOW),
        REQUIRE(PAGE_BYTES),
        LOAD(args[1], HIGH),
        REQUIRE(0),
        LOAD(args[2], LOW),
        REQUIRE(SCRATCH_PROTECTION),
        LOAD(args[3], LOW),
        REQUIRE(SCRATCH_MAP_FLAGS),
        ALLOW,
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    /* Without SPEC_ALLOW, kernels before 5.16 stop loads from passing stores in a filtered process,
     * and code that does both runs several times slower than it does elsewhere. */
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) ==
               0;
}
