#define _GNU_SOURCE
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <stdio.h>
#include <string.h>

#include "measure/clock.h"
#include "measure/confine.h"
#include "measure/system_call.h"
#include "support/suite.h"

static void read_status_line(pid_t process, const char *key, char line[256])
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/status", (long)process);
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    while (fgets(line, 256, file) && strncmp(line, key, strlen(key)) != 0)
        line[0] = '\0';
    fclose(file);
}

/* The guard against speculative store bypass would ruin the timing of loads after stores. */
START_TEST(confinement_leaves_store_bypass_as_it_was)
{
    volatile int *confined =
        mmap(NULL, sizeof *confined, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        close(ends[1]);
        *confined = confine_process(ends[0]) ? 1 : -1;
        system_read_counter(ends[0]); /* Waits for the parent. */
        system_exit();
    }
    while (!*confined)
        usleep(1000);
    char mode[256], theirs[256], ours[256];
    read_status_line(child, "Seccomp:", mode);
    read_status_line(child, "Speculation_Store_Bypass:", theirs);
    read_status_line(getpid(), "Speculation_Store_Bypass:", ours);
    close(ends[1]);
    waitpid(child, NULL, 0);
    ck_assert_int_eq(*confined, 1);
    ck_assert_str_eq(mode, "Seccomp:\t2\n");
    ck_assert_str_eq(theirs, ours);
}
END_TEST

START_TEST(other_code_in_the_process_is_confined_too)
{
    signal(SIGSYS, SIG_DFL);
    prctl(PR_SET_DUMPABLE, 0);
    if (confine_process(NO_COUNTER))
        syscall(SYS_getpid);
    system_exit();
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("confine");
    TCase *all = tcase_create("all");
    tcase_set_timeout(all, 60);
    tcase_add_test(all, confinement_leaves_store_bypass_as_it_was);
    tcase_add_test_raise_signal(all, other_code_in_the_process_is_confined_too, SIGSYS);
    suite_add_tcase(suite, all);
    return suite;
}
