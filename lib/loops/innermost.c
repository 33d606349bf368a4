/* A depth-first search finds the headers: the targets of edges from their own descendants. A
 * header's loop is the descendants that reach such an edge (Havlak, "Nesting of reducible and
 * irreducible loops", 1997). Later headers claim their nodes first, so a loop that meets no claimed
 * node is innermost, and each node is claimed once. */
#include "loops/innermost.h"

#include "base/compiler.h"

#define NONE PS_NO_INDEX
#define CALL_COST ((uint64_t)1 << 32) /* outweighs any number of taken branches */

typedef struct visit {
    uint64_t cost;         /* of the best way from here to the header */
    uint32_t first, last;  /* preorder numbers from 1: its own, and its last descendant's */
    uint32_t parent;       /* in the search; later, the next node to be claimed */
    uint32_t header;       /* of the loop that claimed it */
    uint32_t first_edge;   /* the edges into it are a list; an edge is 2 * node + PSI_EDGE_* */
    uint32_t next_edge[2]; /* for each of its own edges, the next into the same node */
    uint32_t by_preorder, by_postorder; /* the node whose rank is this index */
    uint8_t edges_tried;
    bool is_innermost;
} visit;

typedef struct search {
    psi_node *nodes;
    visit *visits;
    uint32_t count, entered, finished;
} search;

static void link_edges(search *s)
{
    for (uint32_t i = 0; i < s->count; i++)
        s->visits[i].first_edge = s->visits[i].header = NONE;
    for (uint32_t i = 0; i < s->count; i++)
        for (uint32_t edge = 0; edge < 2; edge++) {
            uint32_t to = s->nodes[i].next[edge];
            if (to == NONE)
                continue;
            s->visits[i].next_edge[edge] = s->visits[to].first_edge;
            s->visits[to].first_edge = 2 * i + edge;
        }
}

static void enter(search *s, uint32_t node, uint32_t parent)
{
    s->visits[s->entered].by_preorder = node;
    s->visits[node].first = ++s->entered;
    s->visits[node].parent = parent;
}

static void number_from(search *s, uint32_t node)
{
    enter(s, node, NONE);
    while (node != NONE) {
        visit *v = &s->visits[node];
        if (v->edges_tried == 2) {
            v->last = s->entered;
            s->visits[s->finished++].by_postorder = node;
            node = v->parent;
            continue;
        }
        uint32_t to = s->nodes[node].next[v->edges_tried++];
        if (to != NONE && !s->visits[to].first) {
            enter(s, to, node);
            node = to;
        }
    }
}

static void claim_loop(search *s, uint32_t header)
{
    visit *head = &s->visits[header];
    bool is_loop = false;
    bool holds_another = false;
    head->parent = NONE;
    for (uint32_t node = header; node != NONE;) {
        uint32_t edge = s->visits[node].first_edge;
        node = s->visits[node].parent;
        for (; edge != NONE; edge = s->visits[edge / 2].next_edge[edge % 2]) {
            visit *from = &s->visits[edge / 2];
            if (from->first < head->first || from->first > head->last)
                continue;
            is_loop = true;
            head->header = header;
            if (from->header == NONE) {
                from->header = header;
                from->parent = node;
                node = edge / 2;
            }
            holds_another |= from->header != header;
        }
    }
    head->is_innermost = is_loop && !holds_another;
}

/* Without its edges to the header an innermost loop has no cycle, so postorder has already costed
 * each successor. */
static void choose_edge(search *s, uint32_t index)
{
    psi_node *node = &s->nodes[index];
    visit *v = &s->visits[index];
    v->cost = UINT64_MAX;
    for (uint8_t edge = 0; edge < 2; edge++) {
        uint32_t to = node->next[edge];
        if (to == NONE || s->visits[to].header != v->header)
            continue;
        uint64_t cost = (to == v->header ? 0 : s->visits[to].cost) + (edge == PSI_EDGE_TAKEN) +
                        (node->has_call ? CALL_COST : 0);
        /* On a tie, guess as compilers lay code out: backward is taken, forward is not. */
        if (cost < v->cost || (cost == v->cost && to <= index)) {
            v->cost = cost;
            node->choice = edge;
        }
    }
}

static void mark_lowest_node(search *s, uint32_t header)
{
    uint32_t lowest = header;
    uint32_t node = header;
    do {
        node = s->nodes[node].next[s->nodes[node].choice];
        lowest = PSI_MIN(lowest, node);
    } while (node != header);
    s->nodes[lowest].starts_loop = true;
}

bool psi_choose_paths(const ps_allocator *allocator, psi_flow_graph *graph, psi_array *scratch)
{
    search s = {.nodes = graph->nodes.items, .count = (uint32_t)graph->nodes.count};
    if (!s.count)
        return true;
    scratch->count = 0;
    s.visits = psi_array_add(allocator, scratch, s.count * sizeof(visit), 1);
    if (!s.visits)
        return false;
    link_edges(&s);
    for (uint32_t i = 0; i < s.count; i++)
        if (!s.visits[i].first)
            number_from(&s, i);
    for (uint32_t rank = s.count; rank-- > 0;)
        claim_loop(&s, s.visits[rank].by_preorder);
    for (uint32_t rank = 0; rank < s.count; rank++) {
        uint32_t node = s.visits[rank].by_postorder;
        uint32_t header = s.visits[node].header;
        if (header == NONE || !s.visits[header].is_innermost)
            continue;
        choose_edge(&s, node);
        if (node == header)
            mark_lowest_node(&s, header);
    }
    return true;
}
