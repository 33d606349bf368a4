#include "sim/machine.h"

#include <string.h>

#include "base/hash.h"

/* A port's count of waiting uops must fit in a byte. */
enum {
    LARGEST_SCHEDULER = 240
};

/* The entries that a look back from the start can reach. */
static void clear_past(uint32_t *ring, uint32_t size, uint32_t reach)
{
    memset(ring + size - reach, 0, reach * sizeof *ring);
}

void psi_machine_start(psi_machine *m, const psi_lowered *code, const psi_sim_work *work)
{
    const ps_uarch *cpu = code->cpu;

    memset(m, 0, offsetof(psi_machine, fetch.decoded_at));
    m->code = code;
    const psi_pipeline *pipeline = memcpy(m->pipeline, &cpu->pipeline, sizeof m->pipeline);
    clear_past(m->fetch.decoded_at, PSI_INSN_RING, pipeline->predecode_queue);
    clear_past(m->fetch.dequeued_at, PSI_QUEUE_RING, pipeline->decode_queue);
    clear_past(m->retired_at, PSI_SLOT_RING, pipeline->retire_buffer);
    clear_past(m->load_done_at, PSI_ACCESS_RING, pipeline->load_buffer);
    clear_past(m->store_done_at, PSI_ACCESS_RING, pipeline->store_buffer);
    m->fetch.window_mask = 0 - (uint64_t)psi_predecode_window(pipeline);
    m->times = work->times;
    m->port_words = psi_divide_up(cpu->port_count, 8);
    m->port_mask = (uint32_t)((UINT64_C(1) << cpu->port_count) - 1);
    m->second_ports = psi_second_scheduler_ports(m->pipeline);
    m->capacity[0] = PSI_MIN(m->pipeline->scheduler_size, LARGEST_SCHEDULER);
    m->capacity[1] = PSI_MIN(m->pipeline->scheduler_second_size, LARGEST_SCHEDULER);
    m->fetch.jumped = true;
    psi_end_fetch(&m->fetch.group);
    for (uint32_t unit = cpu->port_count; unit < cpu->resource_count; unit++) {
        const ps_resource *resource = &psi_resources_of(cpu)[unit];
        if (resource->kind == PS_RESOURCE_LOAD_DATA && resource->parent < cpu->port_count)
            m->data_unit[resource->parent] = 1U << unit;
    }
    if (m->pipeline->load_bank_bytes)
        memset(m->bank_cycle, 0, sizeof m->bank_cycle);
    m->history_mask = 1;
    for (uint32_t i = 0; i < code->edge_count; i++)
        while (code->edges[i].distance > m->history_mask)
            m->history_mask = 2 * m->history_mask + 1;
    memset(m->times, 0, (size_t)(m->history_mask + 1) * code->node_count * sizeof *m->times);
}

/* The past no longer matters, so all of it looks alike. */
static uint64_t mix_time(uint64_t hash, uint32_t time, uint32_t now)
{
    return psi_mix(hash, time > now ? time - now : 0);
}

/* The times in a ring only rise, so the newest ones say all. */
static uint64_t mix_ring(uint64_t hash, const uint32_t *ring, uint32_t ring_size, uint32_t total,
                         uint32_t length, uint32_t now)
{
    for (uint32_t back = 1; back <= length && back <= total; back++) {
        uint32_t time = ring[(total - back) % ring_size];
        if (time < now)
            break;
        hash = psi_mix(hash, time - now);
    }
    return psi_mix(hash, UINT32_MAX);
}

uint64_t psi_machine_glance(const psi_machine *m)
{
    uint64_t hash = psi_mix(m->issued_in_cycle, m->rotation << 8 | m->retired_in_cycle);
    for (uint32_t i = 0; i < m->port_words; i++)
        hash = psi_mix(hash, m->waiting.words[i]);
    if (psi_is_fetched(m->code))
        hash = psi_mix(hash, (uint64_t)(m->clock - m->fetch.cycle) << 8 | m->fetch.group.room);
    return mix_time(hash, m->retire_cycle, m->clock);
}

static uint64_t mix_fetch(uint64_t hash, const psi_machine *m)
{
    const psi_fetch *fetch = &m->fetch;
    hash = mix_time(hash, fetch->branch_halves, PSI_HALVES * PSI_MIN(m->clock, fetch->cycle));
    if (!psi_is_fetched(m->code))
        return hash;
    if (fetch->group.room)
        hash = psi_mix(psi_mix(hash, fetch->group.constants << 8 | fetch->group.budget),
                       (uint64_t)fetch->group.uops << 32 | fetch->group.fusions << 1 |
                           fetch->group.has_last);
    hash = mix_ring(hash, fetch->dequeued_at, PSI_QUEUE_RING, fetch->queued,
                    m->pipeline->decode_queue, fetch->cycle);
    if (m->code->source != PS_SOURCE_DECODERS || !m->pipeline->predecode_window)
        return hash;
    hash = psi_mix(hash, (uint64_t)(fetch->cycle - fetch->predecode_cycle) << 8 |
                             fetch->predecoded_in_cycle);
    return mix_ring(hash, fetch->decoded_at, PSI_INSN_RING, fetch->insns,
                    m->pipeline->predecode_queue, fetch->predecode_cycle);
}

static uint64_t mix_values(uint64_t hash, const psi_machine *m)
{
    const psi_lowered *code = m->code;
    for (uint32_t i = 0; i < code->edge_count; i++) {
        const psi_edge *edge = &code->edges[i];
        for (uint32_t back = 1; back <= edge->distance; back++) {
            size_t row = (size_t)((m->iteration - back) & m->history_mask) * code->node_count;
            hash = mix_time(hash, m->times[row + edge->from] + edge->latency, m->clock);
        }
    }
    return hash;
}

/* Only the order in which the ports were last used matters. */
static uint64_t mix_turns(uint64_t hash, const psi_machine *m)
{
    for (uint32_t port = 0; port < m->code->cpu->port_count; port++) {
        uint32_t earlier = 0;
        for (uint32_t other = 0; other < m->code->cpu->port_count; other++)
            earlier += m->last_bound[other] < m->last_bound[port];
        hash = psi_mix(hash, earlier);
    }
    return hash;
}

uint64_t psi_machine_fingerprint(const psi_machine *m)
{
    const psi_pipeline *pipeline = m->pipeline;
    uint32_t now = m->clock;
    uint64_t hash = mix_values(mix_fetch(psi_machine_glance(m), m), m);
    for (uint32_t i = 0; i < m->port_words; i++)
        hash = psi_mix(hash, m->counted.words[i]);
    if (pipeline->scheduler_takes_turns)
        hash = mix_turns(hash, m);
    hash = psi_mix(hash, (uint64_t)(m->bound_in_cycle & 1) << 32 | m->issue_group);
    uint64_t paced = (uint64_t)now * pipeline->load_dependent_rate;
    hash = psi_mix(hash, m->pace > paced ? m->pace - paced : 0);
    for (uint32_t cycle = now; cycle < m->horizon; cycle++) {
        uint64_t use = m->busy[cycle % PSI_CYCLE_RING] | (uint64_t)m->lanes[cycle % PSI_CYCLE_RING]
                                                             << 32;
        const uint8_t *released = m->released[cycle % PSI_CYCLE_RING];
        hash += (use | (uint64_t)(released[0] << 8 | released[1]) << 40) * psi_mix(0, cycle - now);
    }
    hash = mix_ring(hash, m->retired_at, PSI_SLOT_RING, m->slots, pipeline->retire_buffer, now);
    hash = mix_ring(hash, m->load_done_at, PSI_ACCESS_RING, m->loads, pipeline->load_buffer, now);
    hash =
        mix_ring(hash, m->store_done_at, PSI_ACCESS_RING, m->stores, pipeline->store_buffer, now);
    hash = mix_time(mix_time(hash, m->commit_halves, PSI_HALVES * now), m->failure_free_at, now);
    for (uint32_t unit = m->code->cpu->port_count; unit < m->code->cpu->resource_count; unit++)
        hash = mix_time(hash + m->unit_fraction[unit], m->unit_free_at[unit], now);
    for (uint32_t file = 0; file < 2; file++)
        for (uint32_t slot = 0; slot < pipeline->rename_move_slots; slot++)
            hash = mix_time(hash + m->moves[file].sharers[slot], m->moves[file].free_at[slot], now);
    return hash;
}
