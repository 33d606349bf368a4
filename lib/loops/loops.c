/* The public list of loops: each one's pieces, and its path in words. */
#include "base/error.h"
#include "base/sized.h"
#include "base/writer.h"
#include "loops/innermost.h"

enum {
    BRANCHES_LISTED = 6
};

typedef struct loop {
    uint32_t node; /* the first */
    uint32_t first_piece, piece_count;
} loop;

struct ps_loops {
    ps_allocator allocator;
    psi_flow_graph graph;
    psi_array scratch, loops, pieces;
    uint64_t address;
};

ps_loops *ps_loops_new(const ps_allocator *allocator)
{
    ps_allocator ours;
    if (psi_allocator_init(&ours, allocator, NULL))
        return NULL;
    ps_loops *loops = psi_alloc(&ours, sizeof *loops);
    if (loops)
        *loops = (ps_loops){.allocator = ours};
    return loops;
}

void ps_loops_free(ps_loops *loops)
{
    if (!loops)
        return;
    ps_allocator allocator = loops->allocator;
    psi_flow_graph_free(&allocator, &loops->graph);
    psi_array_free(&allocator, &loops->scratch, 1);
    psi_array_free(&allocator, &loops->loops, sizeof(loop));
    psi_array_free(&allocator, &loops->pieces, sizeof(ps_span));
    psi_release(&allocator, loops, sizeof *loops);
}

static bool add_loop(ps_loops *loops, uint32_t first)
{
    const psi_node *nodes = loops->graph.nodes.items;
    loop *added = psi_array_add(&loops->allocator, &loops->loops, 1, sizeof *added);
    if (!added)
        return false;
    *added = (loop){.node = first, .first_piece = (uint32_t)loops->pieces.count};
    ps_span *piece = NULL;
    uint32_t index = first;
    do {
        const psi_node *node = &nodes[index];
        if (!piece || piece->offset + piece->size != node->start) {
            piece = psi_array_add(&loops->allocator, &loops->pieces, 1, sizeof *piece);
            if (!piece)
                return false;
            piece->offset = node->start;
            added->piece_count++;
        }
        piece->size += node->end - node->start;
        index = node->next[node->choice];
    } while (index != first);
    return true;
}

static bool find(ps_loops *loops, const uint8_t *code, uint32_t n, const ps_loops_opts *opts)
{
    if (!psi_flow_graph_build(&loops->allocator, &loops->graph, code, n, opts) ||
        !psi_choose_paths(&loops->allocator, &loops->graph, &loops->scratch))
        return false;
    const psi_node *nodes = loops->graph.nodes.items;
    for (uint32_t i = 0; i < loops->graph.nodes.count; i++)
        if (nodes[i].starts_loop && !add_loop(loops, i))
            return false;
    return true;
}

static void clear(ps_loops *loops)
{
    loops->loops.count = loops->pieces.count = 0;
    loops->graph.code_size = loops->graph.bad_bytes = 0;
}

ps_status ps_loops_find(ps_loops *loops, const void *code, size_t n, const ps_loops_opts *opts,
                        ps_error *err)
{
    if (!loops || (!code && n))
        return PSI_FAIL(err, PS_E_ARG, "ps_loops_find needs a list and code");
    clear(loops);
    ps_loops_opts ours;
    ps_status status = psi_copy_in(&ours, sizeof ours, opts, PS_LOOPS_REACHABLE | PS_LOOPS_32_BIT,
                                   "ps_loops_opts", err);
    if (status)
        return status;
    if ((ours.reloc_count && !ours.relocs) || (ours.no_return_count && !ours.no_return))
        return PSI_FAIL(err, PS_E_ARG, "ps_loops_opts has a count for a list that is NULL");
    if (n > PS_LOOPS_LIMIT)
        return PSI_FAIL(err, PS_E_LIMIT,
                        "%zu bytes of code in one function; loops are found in at most %u", n,
                        PS_LOOPS_LIMIT);
    loops->address = ours.address;
    if (find(loops, code, (uint32_t)n, &ours))
        return PS_SUCCESS;
    clear(loops);
    return PSI_OUT_OF_MEMORY(err);
}

uint32_t ps_loops_count(const ps_loops *loops)
{
    return loops ? (uint32_t)loops->loops.count : 0;
}

uint64_t ps_loops_code_size(const ps_loops *loops)
{
    return loops ? loops->graph.code_size : 0;
}

uint64_t ps_loops_bad_bytes(const ps_loops *loops)
{
    return loops ? loops->graph.bad_bytes : 0;
}

static const loop *loop_at(const ps_loops *loops, uint32_t index)
{
    return index < ps_loops_count(loops) ? (const loop *)loops->loops.items + index : NULL;
}

const ps_span *ps_loops_path(const ps_loops *loops, uint32_t index, uint32_t *count)
{
    const loop *found = loop_at(loops, index);
    if (count)
        *count = found ? found->piece_count : 0;
    return found ? (const ps_span *)loops->pieces.items + found->first_piece : NULL;
}

/* Writes a clause on the conditional branches that go one way, the back edge aside. */
static void describe_branches(const ps_loops *loops, uint32_t first, uint8_t edge, psi_writer *w)
{
    const psi_node *nodes = loops->graph.nodes.items;
    uint32_t listed[BRANCHES_LISTED];
    uint32_t count = 0;
    for (const psi_node *node = &nodes[first]; node->next[node->choice] != first;
         node = &nodes[node->next[node->choice]])
        if (node->is_conditional && node->choice == edge && count++ < BRANCHES_LISTED)
            listed[count - 1] = node->last;
    if (!count)
        return;
    psi_puts(w, w->total ? ", and " : "the path assumes that ");
    psi_puts(w, count > 1 ? "the branches at " : "the branch at ");
    for (uint32_t i = 0; i < PSI_MIN(count, BRANCHES_LISTED); i++) {
        if (i)
            psi_puts(w, i + 1 == count ? " and " : ", ");
        psi_print(w, "0x%llx", (unsigned long long)loops->address + listed[i]);
    }
    if (count > BRANCHES_LISTED)
        psi_print(w, " and %u more", (unsigned)(count - BRANCHES_LISTED));
    psi_print(w, " %s %staken", count > 1 ? "are" : "is", edge == PSI_EDGE_TAKEN ? "" : "not ");
}

size_t ps_loops_describe(const ps_loops *loops, uint32_t index, char *out, size_t out_size)
{
    psi_writer w = psi_writer_to_string(out, out ? out_size : 0);
    const loop *found = loop_at(loops, index);
    if (found) {
        describe_branches(loops, found->node, PSI_EDGE_TAKEN, &w);
        describe_branches(loops, found->node, PSI_EDGE_FALL, &w);
    }
    return psi_writer_finish(&w);
}
