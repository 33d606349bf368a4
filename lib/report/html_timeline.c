/* The HTML report's timeline: a lane for each uop, and a bar for each of its stages. */
#include "report/escape.h"
#include "report/html.h"
#include "report/timeline.h"
#include "report/words.h"

enum {
    MAX_WIDTH = 100,
    LANE_PIXELS = 600,
    WIDEST_CYCLE_PIXELS = 20,
    TICK = 10
};

static void put_bar(psi_writer *w, const psi_panel *panel, int stage, uint32_t from, uint32_t to)
{
    from = PSI_MAX(from, panel->origin);
    to = PSI_MIN(to, panel->origin + panel->width);
    if (from < to)
        psi_print(w, "<i class=s%d style=\"--x:%u;--w:%u\"></i>", stage, from - panel->origin,
                  to - from);
}

static void put_event(psi_writer *w, const psi_view *view, const psi_panel *panel,
                      const ps_event *event, const ps_event *previous)
{
    bool starts_iteration = event->iteration != previous->iteration;
    psi_view_row row;
    psi_view_read_row(view, event->insn, &row);
    psi_print(w, "<tr class=\"%s%s\"><td class=\"n soft\">", starts_iteration ? "first " : "",
              row.cost.flags & PS_INSN_CRITICAL ? "critical" : "");
    if (starts_iteration)
        psi_print(w, "%u", event->iteration);
    psi_puts(w, "</td>");
    psi_html_element(w, "td class=code",
                     starts_iteration || event->insn != previous->insn ? row.text : "");
    psi_puts(w, "<td class=soft>");
    psi_put_html(w, psi_view_resource(view, event->port).name);
    psi_print(w, " %s</td>", psi_say_role(event->role));

    psi_stages stages = psi_timeline_stages(event);
    uint32_t retired = stages.start[PSI_STAGE_COUNT];
    psi_print(w, "<td><div class=lane title=\"issued %u, started %u, done %u, retired %u\">",
              event->issued, stages.start[PSI_STAGE_EXECUTE], stages.start[PSI_STAGE_DONE],
              retired);
    for (int s = 0; s < PSI_STAGE_COUNT; s++)
        put_bar(w, panel, s, stages.start[s], stages.start[s + 1]);
    put_bar(w, panel, PSI_STAGE_COUNT, retired, retired + 1);
    psi_puts(w, "</div></td></tr>\n");
}

static void put_panel(psi_writer *w, const psi_view *view, const psi_panel *panel)
{
    psi_print(w,
              "<table style=\"--n:%u;--c:%upx\"><thead><tr><th>iter</th><th>instruction</th>"
              "<th>port</th><th><div class=lane>",
              panel->width, PSI_MIN(LANE_PIXELS / panel->width, (uint32_t)WIDEST_CYCLE_PIXELS));
    for (uint32_t c = 0; c < panel->width; c += TICK)
        psi_print(w, "<span style=\"--x:%u\">%u</span>", c, panel->origin + c);
    psi_puts(w, "</div></th></tr></thead><tbody>\n");
    ps_event previous = {.iteration = PS_NO_INDEX};
    for (uint32_t i = panel->first; i < panel->end; i++) {
        ps_event event = psi_view_event(view, i);
        put_event(w, view, panel, &event, &previous);
        previous = event;
    }
    psi_puts(w, "</tbody></table>\n");
}

void psi_html_timeline(psi_writer *w, const psi_view *view)
{
    uint32_t length = psi_timeline_length(view, MAX_WIDTH);
    if (!length)
        return;
    psi_print(w,
              "<section class=timeline><h2>Timeline (simulated: %.2f %s)</h2>\n"
              "<p class=\"key soft\"><i class=s0></i>not yet ready<i class=s1></i>waits for its "
              "port<i class=s2></i>executes<i class=s5></i>executes, critical<i class=s3></i>done"
              "<i class=s4></i>retires</p>\n",
              ps_result_cycles(view->trace), psi_say_unit(view));
    for (uint32_t i = 0; i < length && !w->failed;) {
        psi_panel panel = psi_timeline_panel(view, i, length, MAX_WIDTH);
        put_panel(w, view, &panel);
        i = panel.end;
    }
    psi_puts(w, "</section>\n");
}
