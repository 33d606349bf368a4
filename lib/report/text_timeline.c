/* The text report's timeline: a row for each uop and a column for each cycle. */
#include <string.h>

#include "report/escape.h"
#include "report/text.h"
#include "report/timeline.h"
#include "report/words.h"

enum {
    MAX_WIDTH = 64,
    PORT_WIDTH = 6,
    TICK = 10
};

static char symbol_at(const psi_stages *stages, uint32_t cycle)
{
    static const char symbols[] = ".=E-";
    if (cycle == stages->start[PSI_STAGE_COUNT])
        return 'R';
    for (int s = 0; s < PSI_STAGE_COUNT; s++)
        if (cycle >= stages->start[s] && cycle < stages->start[s + 1])
            return (char)(cycle == stages->start[0] && s != PSI_STAGE_EXECUTE ? 'I' : symbols[s]);
    return ' ';
}

static void put_ruler(psi_writer *w, const psi_panel *panel)
{
    psi_print(w, "  iter %-*s", PORT_WIDTH, "port");
    for (uint32_t c = 0; c < panel->width; c += TICK)
        psi_print(w, "%-*u", c + TICK < panel->width ? TICK : 0, panel->origin + c);
    psi_putc(w, '\n');
}

static void put_event(psi_writer *w, const psi_view *view, const psi_panel *panel,
                      const ps_event *event, bool starts_insn)
{

    ps_resource port = psi_view_resource(view, event->port);
    size_t name = strlen(port.name);
    psi_print(w, "  %4u ", event->iteration);
    psi_put_plain(w, port.name);
    psi_repeat(w, ' ', name < PORT_WIDTH ? PORT_WIDTH - name : 1);

    psi_stages stages = psi_timeline_stages(event);
    for (uint32_t c = 0; c < panel->width; c++)
        psi_putc(w, symbol_at(&stages, panel->origin + c));
    psi_puts(w, stages.start[PSI_STAGE_COUNT] >= panel->origin + panel->width ? "> " : "  ");

    char text[160] = "  \"";
    if (starts_insn)
        ps_block_insn_text(view->block, event->insn, PS_SYNTAX_INTEL, text, sizeof text);
    psi_puts(w, text);
    if (*psi_say_role(event->role))
        psi_print(w, "  ; %s", psi_say_role(event->role));
    psi_putc(w, '\n');
}

void psi_text_timeline(psi_writer *w, const psi_view *view)
{
    uint32_t length = psi_timeline_length(view, MAX_WIDTH);
    if (length)
        psi_text_heading(w, view, "Timeline",
                         "I issued, . not yet ready, = waits for its port, E executes, "
                         "- done, R retires");
    for (uint32_t i = 0; i < length && !w->failed;) {
        psi_panel panel = psi_timeline_panel(view, i, length, MAX_WIDTH);
        ps_event previous = {.insn = PS_NO_INDEX};
        put_ruler(w, &panel);
        for (; i < panel.end; i++) {
            ps_event event = psi_view_event(view, i);
            put_event(w, view, &panel, &event,
                      event.insn != previous.insn || event.iteration != previous.iteration);
            previous = event;
        }
    }
}
