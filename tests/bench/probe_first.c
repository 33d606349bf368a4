/* The time inside the library until a new process has its first answer. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include <capstone.h>

#include "probe.h"

/* imul rax, rbx; add rax, rcx */
static const uint8_t code[] = {0x48, 0x0f, 0xaf, 0xc3, 0x48, 0x01, 0xc8};

static ps_status append(ps_block *block, const char *form, uint32_t source, ps_error *err)
{
    ps_operand operands[] = {{.kind = PS_OP_REG, .reg = PS_GPR(0)},
                             {.kind = PS_OP_REG, .reg = PS_GPR(source)}};
    ps_insn insn = {
        .size = sizeof insn, .form = ps_form_find(form), .operands = operands, .operand_count = 2};
    return ps_block_append(block, &insn, err);
}

static long page_faults(void)
{
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
    return used.ru_minflt + used.ru_majflt;
}

/* Pays for what any user of Capstone would: loading its tables, and its own set-up. */
static void start_capstone(void)
{
    csh handle;
    cs_insn *insns = NULL;
    if (cs_open(CS_ARCH_X86, CS_MODE_64, &handle))
        exit(EXIT_FAILURE);
    size_t count = cs_disasm(handle, code, sizeof code, 0, 0, &insns);
    cs_free(insns, count);
    cs_close(&handle);
}

int probe_first(char **args)
{
    bool from_bytes = strcmp(args[1], "builder") != 0;
    if (strcmp(args[1], "warm") == 0)
        start_capstone();
    ps_error err;
    /* Any host has used its heap and its clock by now. Printing starts the heap. */
    printf("from_bytes %d\n", from_bytes);
    wall_nanoseconds();
    long faults = page_faults();
    double start = wall_nanoseconds();

    ps_block *block = ps_block_new(NULL);
    ps_result *result = ps_result_new(NULL);
    if (from_bytes) {
        require(ps_block_load(block, code, sizeof code, NULL, &err), &err);
    } else {
        require(append(block, "imul r64, r64", 3, &err), &err);
        require(append(block, "add r64, r64", 1, &err), &err);
    }
    require(ps_analyze(ps_uarch_find(args[0]), block, NULL, result, &err), &err);

    double took = wall_nanoseconds() - start;
    printf("ns %.0f\npage_faults %ld\n", took, page_faults() - faults);
    ps_result_free(result);
    ps_block_free(block);
    return EXIT_SUCCESS;
}
