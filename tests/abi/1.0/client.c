/* Frozen: a program written for 1.0 and compiled with the headers beside it, which every later
 * library must run. It brings its own core, so that better predictions cannot break it. */
#include <stdlib.h>
#include <string.h>

#include "portsim/portsim.h"

#define EXPECT(condition) expect(!!(condition), #condition, __LINE__)

static const char database[] =
    "format: 1\nname: frozen\nextensions: [base]\nports: [p0, p1, p2]\nrename: {width: 4}\n"
    "instructions:\n"
    "  - {forms: ['imul r64, r64'], compute: 1*p1, latency: 3, origin: measured}\n"
    "  - {forms: ['add r64, r64'], compute: 1*p01, latency: 1, origin: measured}\n"
    "  - {forms: [jne rel8], compute: 1*p2, origin: measured}\n";

/* imul rax, rax; jne back to it */
static const uint8_t loop[] = {0x48, 0x0f, 0xaf, 0xc0, 0x75, 0xfa};

static ps_error err;
static size_t bytes_held;

static void expect(int condition, const char *text, int line)
{
    if (!condition) {
        fprintf(stderr, "client.c:%d: not true: %s; last error: %s\n", line, text, err.message);
        exit(EXIT_FAILURE);
    }
}

static void *take(void *user, size_t n, size_t align)
{
    (void)align;
    *(size_t *)user += n;
    return malloc(n);
}

static void give_back(void *user, void *p, size_t n)
{
    *(size_t *)user -= n;
    free(p);
}

static const ps_allocator allocator = {sizeof allocator, 0, &bytes_held, take, give_back};

static int count_bytes(void *user, const char *data, size_t n)
{
    (void)data;
    *(size_t *)user += n;
    return 0;
}

static void look_things_up(const ps_uarch *cpu)
{
    const ps_uarch *found;
    EXPECT(strncmp(ps_version(), "1.", 2) == 0);
    EXPECT(ps_uarch_find(ps_uarch_name(ps_uarch_at(ps_uarch_count() - 1))));
    EXPECT(ps_uarch_lookup("no such core", &found, &err) == PS_E_NOT_FOUND);
    EXPECT(strcmp(ps_status_name(err.status), "PS_E_NOT_FOUND") == 0);
    ps_cpuid cpuid = {.size = sizeof cpuid, .vendor = "NoSuchMaker"};
    EXPECT(ps_uarch_from_cpuid(&cpuid, &found, &err) == PS_E_NOT_FOUND);

    ps_resource port;
    EXPECT(ps_uarch_issue_width(cpu) == 4 && ps_uarch_resource_count(cpu) == 3);
    EXPECT(!ps_uarch_resource(cpu, 1, &port, sizeof port) && strcmp(port.name, "p1") == 0);

    const ps_form *imul = ps_form_find("imul r64, r64");
    ps_cost cost;
    ps_uop_group group;
    ps_operand_info operand;
    EXPECT(!ps_form_cost(cpu, imul, &cost, sizeof cost, &err));
    EXPECT(cost.latency == 3 && cost.uops == 1 && ps_form_latency(cpu, imul, 1, 0) == 3);
    EXPECT(!ps_form_uops(cpu, imul, 0, &group, sizeof group) && group.ports == 2);
    EXPECT(!ps_form_operand(imul, 0, &operand, sizeof operand) && operand.bits == 64);
    EXPECT(ps_reg_find("ecx") == PS_GPR(1));
}

static void read_result(const ps_result *result)
{
    ps_summary summary;
    ps_bound bound;
    ps_insn_cost cost;
    ps_edge edge;
    ps_event event;
    double pressure[3];
    EXPECT(ps_result_cycles(result) == 3);
    EXPECT(!ps_result_summary(result, &summary, sizeof summary));
    EXPECT(summary.mode == PS_MODE_LOOP && summary.uops == 2);
    EXPECT(!ps_result_bound(result, 0, &bound, sizeof bound));
    EXPECT(bound.kind == PS_BOUND_LATENCY && bound.cycles == 3 && bound.reg == PS_GPR(0));
    EXPECT(!ps_result_insn(result, 0, &cost, sizeof cost) && cost.flags & PS_INSN_ON_CHAIN);
    EXPECT(!ps_result_pressure(result, PS_NO_INDEX, pressure, 3));
    EXPECT(pressure[0] == 0 && pressure[1] == 1 && pressure[2] == 1);
    EXPECT(!ps_result_edge(result, 0, &edge, sizeof edge) && edge.distance == 1);
    if (summary.engine == PS_ENGINE_SIMULATE) {
        EXPECT(!ps_result_event(result, 0, &event, sizeof event));
        EXPECT(event.port == 1 && event.completed == event.dispatched + 3);
    }
    for (uint32_t format = PS_FORMAT_TEXT; format <= PS_FORMAT_DOT; format++) {
        ps_report_opts opts = {.size = sizeof opts, .format = format};
        size_t written = 0;
        EXPECT(!ps_report(result, &opts, count_bytes, &written, &err) && written);
    }
}

static void analyse_bytes(const ps_uarch *cpu, ps_block *block, ps_result *result)
{
    ps_load_opts load = {.size = sizeof load, .address = 0x1000};
    EXPECT(!ps_decoder_new(&allocator, &load.decoder, &err));
    EXPECT(ps_block_load(block, loop, 5, &load, &err) == PS_E_DECODE && err.offset == 4);
    EXPECT(!ps_block_load(block, loop, sizeof loop, &load, &err));
    ps_decoder_free(load.decoder);
    ps_insn_info info;
    EXPECT(!ps_block_insn(block, 1, &info, sizeof info) && info.address == 0x1004);

    ps_analyze_opts opts = {
        .size = sizeof opts, .engine = PS_ENGINE_SIMULATE, .flags = PS_ANALYZE_TRACE};
    EXPECT(!ps_analyze(cpu, block, &opts, result, &err));
    read_result(result);
    EXPECT(!ps_analyze(cpu, block, NULL, result, &err));
    read_result(result);
}

static void beat_it_with_the_builder(const ps_uarch *cpu, ps_block *block, const ps_result *slower)
{
    ps_operand operands[] = {{.kind = PS_OP_REG, .reg = PS_VIRTUAL(PS_CLASS_GPR, 1)},
                             {.kind = PS_OP_REG, .reg = PS_GPR(3)}};
    ps_insn add = {.size = sizeof add, .operand_count = 2, .operands = operands};
    add.form = ps_form_find("add r64, r64");
    ps_block_truncate(block, 0);
    EXPECT(!ps_block_append(block, &add, &err) && !ps_block_append(block, &add, &err));

    ps_analyze_opts opts = {.size = sizeof opts, .mode = PS_MODE_LATENCY};
    size_t bytes = ps_result_size(cpu, block, &opts);
    void *memory = malloc(bytes);
    ps_result *result = ps_result_init(memory, bytes);
    ps_comparison comparison;
    EXPECT(!ps_analyze(cpu, block, &opts, result, &err) && ps_result_cycles(result) == 2);
    EXPECT(!ps_compare(slower, result, &comparison, sizeof comparison, &err));
    EXPECT(comparison.winner == PS_WINNER_SECOND && comparison.decided_by == PS_BY_CYCLES);
    free(memory);
}

static void read_text(void)
{
    const char *listing = "0000000000000000 <f>:\n"
                          "   0:\t48 0f af c0          \timul   %rax,%rax\n"
                          "   4:\t75 fa                \tjne    0 <f>\n";
    ps_object *object;
    ps_code code;
    uint32_t index;
    uint32_t count;
    EXPECT(!ps_listing_parse(&allocator, listing, strlen(listing), &object, &err));
    EXPECT(!ps_object_find(object, "f", NULL, &index, 1, &count, &err) && count == 1);
    EXPECT(!ps_object_function(object, index, &code, sizeof code) && code.size == sizeof loop);
    ps_loops *loops = ps_loops_new(&allocator);
    EXPECT(!ps_loops_find(loops, code.bytes, sizeof loop, NULL, &err));
    EXPECT(ps_loops_count(loops) == 1 && ps_loops_path(loops, 0, &count)->size == sizeof loop);
    ps_loops_free(loops);
    ps_object_free(object);

    uint8_t bytes[8];
    size_t size;
    EXPECT(!ps_hex_parse("480fafc0 75fa", 13, bytes, &size, &err));
    EXPECT(size == sizeof loop && memcmp(bytes, loop, size) == 0);
    EXPECT(ps_object_open(NULL, loop, sizeof loop, &object, &err) == PS_E_UNSUPPORTED);
}

int main(void)
{
    ps_uarch *cpu;
    ps_parse_opts opts = {.size = sizeof opts, .source_name = "frozen.yaml"};
    EXPECT(!ps_uarch_parse(&allocator, database, strlen(database), &opts, &cpu, &err));
    ps_block *block = ps_block_new(&allocator);
    ps_result *result = ps_result_new(&allocator);
    look_things_up(cpu);
    analyse_bytes(cpu, block, result);
    beat_it_with_the_builder(cpu, block, result);
    read_text();
    ps_result_free(result);
    ps_block_free(block);
    ps_uarch_free(cpu);
    EXPECT(bytes_held == 0);
    return EXIT_SUCCESS;
}
