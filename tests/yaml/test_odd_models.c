/* Whatever the parser accepts, the engines must survive: seeded models that no vendor would build.
 */
#include <math.h>
#include <string.h>

#include "base/writer.h"
#include "models.h"

enum {
    ROUNDS = 150
};

#define CODE(bytes)                                                                                \
    {                                                                                              \
        bytes, sizeof(bytes) - 1                                                                   \
    }
static const struct {
    const char *bytes;
    size_t n;
} instructions[] = {CODE("\x48\x01\xd8"),         /* add rax, rbx */
                    CODE("\x48\x89\xc3"),         /* mov rbx, rax */
                    CODE("\x31\xc9"),             /* xor ecx, ecx */
                    CODE("\x48\x8b\x00"),         /* mov rax, [rax] */
                    CODE("\x48\x8b\x17"),         /* mov rdx, [rdi] */
                    CODE("\x48\x89\x17"),         /* mov [rdi], rdx */
                    CODE("\x01\x04\x8f"),         /* add [rdi+rcx*4], eax */
                    CODE("\x66\x05\x34\x12"),     /* add ax, 0x1234 */
                    CODE("\x88\xcc"),             /* mov ah, cl */
                    CODE("\x50"),                 /* push rax */
                    CODE("\x5b"),                 /* pop rbx */
                    CODE("\x48\x83\xc4\x08"),     /* add rsp, 8 */
                    CODE("\x48\xf7\xf3"),         /* div rbx */
                    CODE("\x0f\x58\x07"),         /* addps xmm0, [rdi] */
                    CODE("\x0f\x29\x47\x10"),     /* movaps [rdi+16], xmm0 */
                    CODE("\x0f\x28\xc8"),         /* movaps xmm1, xmm0 */
                    CODE("\x48\x39\xca\x74\x00"), /* cmp rdx, rcx; je */
                    CODE("\x90")};                /* nop */

static uint64_t seed;

static uint32_t below(uint32_t limit)
{
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((seed >> 32) * limit >> 32);
}

/* Mostly a limit, or near the lower one. */
static uint32_t between(uint32_t least, uint32_t most)
{
    uint32_t kind = below(4);
    uint32_t range = kind == 2 ? PSI_MIN(most - least, 4) : most - least;
    return kind == 0 ? least : kind == 1 ? most : least + below(range + 1);
}

static uint32_t usually_small(uint32_t least, uint32_t most)
{
    return between(least, below(16) ? 6 : most);
}

static void put_ports(psi_writer *w, const ps_uarch *cpu)
{
    for (uint32_t i = 0, n = 1 + below(3); i < n; i++)
        psi_print(w, "%s%s", i ? "|" : "", psi_resources_of(cpu)[below(cpu->port_count)].name);
}

typedef enum field_type {
    COUNT,
    SWITCH,
    PORTS,
    HALVES
} field_type;

static void put_field(psi_writer *w, const ps_uarch *cpu, field_type type, uint32_t value)
{
    if (type == PORTS && below(3))
        put_ports(w, cpu);
    else if (type == PORTS || type == SWITCH)
        psi_puts(w, type == PORTS ? "none" : value ? "true" : "false");
    else
        psi_print(w, "%.1f", type == HALVES ? value / 2.0 : value);
}

static void put_pipeline(psi_writer *w, const ps_uarch *cpu)
{
    static const struct {
        const char *section, *name;
        field_type type;
        uint32_t least, most;
    } fields[] = {
#define X(section, name, type, least, most, initial) {#section, #name, type, least, most},
        PSI_PIPELINE_FIELDS(X)
#undef X
    };
    uint32_t rarity = 1 + below(8);
    for (size_t i = 0; i < PSI_COUNT(fields); i++) {
        if (!i || strcmp(fields[i].section, fields[i - 1].section) != 0) {
            psi_print(w, "%s:\n", fields[i].section);
            if (!strcmp(fields[i].section, "loop_buffer"))
                psi_print(w, "  copies: [1, %u, %u]\n", between(0, 64), between(0, 64));
        }
        if (below(rarity))
            continue;
        psi_print(w, "  %s: ", fields[i].name);
        put_field(w, cpu, fields[i].type, between(fields[i].least, fields[i].most));
        psi_putc(w, '\n');
    }
}

static void put_entry(psi_writer *w, const ps_uarch *cpu, const ps_form *form)
{
    static const char *const roles[] = {"load", "compute", "store_address", "store_data"};
    static const char *const extras[] = {
        "idiom: true",      "eliminable: true",   "false_dependency: true",
        "fuses_with: all",  "complex_decoder: 0", "complex_decoder: 15",
        "busy: 0.01*extra", "busy: 10000*extra",  "latencies: {any to any: none}"};
    psi_print(w, "- {forms: ['%s'], replace: true, %s", ps_form_name(form),
              extras[below(PSI_COUNT(extras))]);
    for (size_t i = 0; i < PSI_COUNT(roles); i++)
        if (below(2)) {
            psi_print(w, ", %s: %u*", roles[i], usually_small(1, PSI_MAX_UOPS / 4));
            put_ports(w, cpu);
        }
    uint32_t decoded = usually_small(0, UINT8_MAX);
    psi_print(w, ", latency: %u", usually_small(0, PSI_MAX_LATENCY));
    psi_print(w, ", slots: %u", usually_small(1, PSI_MAX_UOPS));
    psi_print(w, ", decoded: %u, microcode: %u}\n", decoded, usually_small(!decoded, PSI_MAX_UOPS));
}

static ps_block *odd_block(void)
{
    unsigned char code[128];
    size_t n = 0;
    for (uint32_t count = 1 + below(12); count; count--) {
        uint32_t i = below(PSI_COUNT(instructions));
        memcpy(code + n, instructions[i].bytes, instructions[i].n);
        n += instructions[i].n;
    }
    if (below(2)) {
        code[n] = 0x75; /* jne to the start */
        code[n + 1] = (unsigned char)(254 - n);
        n += 2;
    }
    ps_block *block = ps_block_new(NULL);
    ps_load_opts opts = {.size = sizeof opts, .address = below(64)};
    ck_assert_int_eq(ps_block_load(block, code, n, &opts, NULL), PS_SUCCESS);
    return block;
}

START_TEST(the_engines_answer_or_refuse)
{
    seed = (uint64_t)_i * 0x9e3779b97f4a7c15U;
    const ps_uarch *base = ps_uarch_at(below(ps_uarch_count()));
    ps_block *block = odd_block();
    char yaml[16384];
    psi_writer w = psi_writer_to_string(yaml, sizeof yaml);
    psi_puts(&w, "format: 1\nunits: [{name: extra, kind: serial}]\n");
    put_pipeline(&w, base);
    psi_puts(&w, "instructions:\n");
    for (uint32_t i = 0; i < ps_block_insn_count(block); i++)
        if (!below(3))
            put_entry(&w, base, ps_block_insn_form(block, i));
    psi_writer_finish(&w);
    ps_uarch *cpu = parse_over(base, yaml);

    ps_result *result = ps_result_new(NULL);
    ps_analyze_opts opts = {.size = sizeof opts};
    for (opts.engine = PS_ENGINE_BOUNDS; opts.engine <= PS_ENGINE_SIMULATE; opts.engine++)
        for (opts.mode = PS_MODE_LOOP; opts.mode <= PS_MODE_INDEPENDENT; opts.mode++) {
            ps_error err = {0};
            opts.flags = below(2) ? PS_ANALYZE_ADVICE : opts.engine ? PS_ANALYZE_TRACE : 0;
            ps_status status = ps_analyze(cpu, block, &opts, result, &err);
            ck_assert_msg(!status || status == PS_E_LIMIT, "%s", err.message);
            ck_assert(status ||
                      (isfinite(ps_result_cycles(result)) && ps_result_cycles(result) >= 0));
        }
    ps_result_free(result);
    ps_uarch_free(cpu);
    ps_block_free(block);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("odd models");
    TCase *tests = tcase_create("seeded");
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, the_engines_answer_or_refuse, 0, ROUNDS);
    suite_add_tcase(suite, tests);
    return suite;
}
