/* A page about one instruction, in IACA's layout: alone, in many independent copies, with an index
 * register, and with nothing carried between iterations.
 *
 *     instruction_page "lock inc m32" haswell+iaca-3.0
 *     instruction_page "rol r32, i8" ivybridge+iaca-2.1 2.1
 *     instruction_page "vaddps ymm, ymm, m256" zen4
 */
#include <stdbool.h>
#include <string.h>

#include <portsim/core.h>
#include <portsim/file.h>

enum {
    MOST_COPIES = 16,
    MOST_OPERANDS = 8,
    BASE = 14,
    INDEX = 13
};

typedef struct page {
    const ps_uarch *cpu;
    const ps_form *form;
    ps_operand_info operands[MOST_OPERANDS];
    uint32_t operand_count;
    bool has_memory, may_index, is_indexed;
    ps_report_opts layout;
    ps_block *block;
    ps_result *result;
    ps_error err;
} page;

static bool is_reserved(const page *p, ps_reg reg)
{
    ps_operand_info info;
    for (uint32_t i = 0; !ps_form_operand(p->form, i, &info, sizeof info); i++)
        if (info.fixed == reg)
            return true;
    return p->has_memory && (reg == PS_GPR(BASE) || reg == PS_GPR(INDEX));
}

/* The first register that suits `info` and is not yet `used`; 0 if none is left. */
static ps_reg take_register(const page *p, const ps_operand_info *info, uint32_t *used)
{
    static const uint8_t general[] = {8, 9, 10, 11, 12, 13, 14, 3, 1, 2, 7, 6, 5};
    bool is_general = info->reg_class == PS_CLASS_GPR && !(info->access & PS_ACCESS_HIGH_BYTE);
    uint32_t count = is_general                          ? sizeof general
                     : info->reg_class == PS_CLASS_VEC   ? 16
                     : info->reg_class == PS_CLASS_GPR   ? 4
                     : info->reg_class == PS_CLASS_OTHER ? 1
                                                         : 7;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t number = is_general ? general[i] : i;
        if (!(used[info->reg_class] >> number & 1) &&
            !is_reserved(p, PS_REG(info->reg_class, number))) {
            used[info->reg_class] |= 1U << number;
            return PS_REG(info->reg_class, number);
        }
    }
    return 0;
}

/* The name of a `lea` gives the parts of its address, as in [b+i*s+d]. */
static void shape_address(const char *parts, ps_operand *operand)
{
    operand->reg = strchr(parts, 'b') ? PS_GPR(BASE) : strchr(parts, 'p') ? PS_RIP : 0;
    operand->index = strchr(parts, 'i') && operand->reg != PS_RIP ? PS_GPR(INDEX) : 0;
    operand->scale = strchr(parts, 's') ? 2 : 1;
    operand->value = strchr(parts, 'd') ? 8 : 0;
}

/* Each copy writes registers and memory of its own, and all read the same sources. */
static bool next_operand(const page *p, const ps_operand_info *info, uint32_t copy, uint32_t *used,
                         ps_operand *operand)
{
    operand->kind = (uint16_t)info->kind;
    const char *name = ps_form_name(p->form);
    if (info->kind == PS_OP_MEM && strchr(name, '[')) {
        shape_address(strchr(name, '['), operand);
    } else if (info->kind == PS_OP_MEM) {
        operand->reg = PS_GPR(BASE);
        operand->value = (int64_t)copy * (info->bits / 8);
        if (info->reg_class != PS_CLASS_VEC)
            operand->index = p->is_indexed ? PS_GPR(INDEX) : 0;
        else if (!copy)
            operand->index = take_register(p, info, used);
    } else if (info->kind == PS_OP_IMM) {
        const char *end = name + strlen(name) - 2;
        operand->value = end[0] == ' ' && (end[1] == '0' || end[1] == '1') ? end[1] - '0' : 2;
    } else if (info->kind == PS_OP_REG && (!copy || (info->access & PS_ACCESS_WRITE))) {
        operand->reg = info->fixed ? info->fixed : take_register(p, info, used);
        return operand->reg != 0;
    }
    return true;
}

/* Stops early when the registers run out. */
static ps_status build(page *p, uint32_t copies)
{
    ps_operand operands[MOST_OPERANDS] = {{0}};
    uint32_t used[PS_CLASS_OTHER + 1] = {0};
    ps_insn insn = {.size = sizeof insn,
                    .operand_count = p->operand_count,
                    .mask = ps_form_flags(p->form) & PS_FORM_MASKED ? PS_MASK(7) : 0,
                    .form = p->form,
                    .operands = operands};
    ps_status status = PS_SUCCESS;
    ps_block_truncate(p->block, 0);
    for (uint32_t copy = 0; copy < copies && !status; copy++) {
        for (uint32_t i = 0; i < p->operand_count; i++)
            if (!next_operand(p, &p->operands[i], copy, used, &operands[i]))
                return PS_SUCCESS;
        status = ps_block_append(p->block, &insn, &p->err);
    }
    return status;
}

static ps_status analyze(page *p, uint32_t copies, uint32_t mode)
{
    ps_analyze_opts opts = {.size = sizeof opts, .engine = PS_ENGINE_SIMULATE, .mode = mode};
    ps_status status = build(p, copies);
    return status ? status : ps_analyze(p->cpu, p->block, &opts, p->result, &p->err);
}

static ps_status report(page *p)
{
    return ps_report(p->result, &p->layout, ps_write_file, stdout, &p->err);
}

static bool show_copies(page *p, uint32_t copies)
{
    if (analyze(p, copies, PS_MODE_UNROLLED))
        return false;
    unsigned count = ps_block_insn_count(p->block);
    printf("\nWith %u independent instruction%s\n", count, count == 1 ? "" : "s");
    return !report(p);
}

/* The last report is left out where it would repeat the first. */
static bool show_section(page *p)
{
    if (p->may_index)
        printf("\nWith %s addressing mode\n", p->is_indexed ? "an indexed" : "a non-indexed");
    if (!show_copies(p, 1))
        return false;
    double alone = ps_result_cycles(p->result);
    if (!show_copies(p, MOST_COPIES) || analyze(p, 1, PS_MODE_INDEPENDENT))
        return false;
    if (ps_result_cycles(p->result) > 0.95 * alone)
        return true;
    puts("\nWith the -no_interiteration flag");
    return !report(p);
}

static bool show_page(page *p)
{
    for (ps_operand_info *info = p->operands;
         p->operand_count < MOST_OPERANDS &&
         !ps_form_operand(p->form, p->operand_count, info, sizeof *info) &&
         !(info->access & PS_ACCESS_IMPLICIT);
         info++) {
        p->operand_count++;
        p->has_memory |= info->kind == PS_OP_MEM;
        p->may_index |= info->kind == PS_OP_MEM && info->reg_class != PS_CLASS_VEC &&
                        !strchr(ps_form_name(p->form), '[');
    }
    if (analyze(p, 1, PS_MODE_UNROLLED))
        return false;
    printf("%s - Throughput and Uops (%s)\n", ps_form_name(p->form), ps_uarch_name(p->cpu));
    if (!show_section(p))
        return false;
    p->is_indexed = true;
    return !p->may_index || show_section(p);
}

static uint32_t find_layout(const char *version)
{
    static const char versions[][4] = {"2.1", "2.2", "2.3", "3.0"};
    for (uint32_t i = 0; i < sizeof versions / sizeof *versions; i++)
        if (strcmp(version, versions[i]) == 0)
            return PS_FORMAT_IACA_21 + i;
    return 0;
}

int main(int argc, char **argv)
{
    page p = {.layout = {.size = sizeof p.layout,
                         .flags = PS_REPORT_BRIEF,
                         .format = find_layout(argc == 4 ? argv[3] : "3.0")}};
    if (argc < 3 || argc > 4 || !p.layout.format) {
        fputs("usage: instruction_page FORM CPU [2.1|2.2|2.3|3.0]\n", stderr);
        return 2;
    }
    p.block = ps_block_new(NULL);
    p.result = ps_result_new(NULL);
    bool ok = !ps_form_lookup(argv[1], &p.form, &p.err) &&
              !ps_uarch_lookup(argv[2], &p.cpu, &p.err) && show_page(&p);
    if (!ok)
        fprintf(stderr, "instruction_page: %s\n", p.err.message);
    ps_result_free(p.result);
    ps_block_free(p.block);
    return !ok;
}
