#include "report/timeline.h"

#include <stdbool.h>

#include "base/compiler.h"

enum {
    LEAST_ITERATIONS = 2, /* one would not show what is carried */
    ENOUGH_ROWS = 32,
    ROUND_CYCLES = 5
};

uint32_t psi_timeline_length(const psi_view *view, uint32_t max_width)
{
    uint32_t count = ps_result_event_count(view->trace);
    if (view->opts.flags & PS_REPORT_WHOLE_TRACE)
        return count;
    ps_event first = psi_view_event(view, 0);
    uint32_t iteration = first.iteration, whole = 0;
    for (uint32_t i = 0; i < count; i++) {
        ps_event event = psi_view_event(view, i);
        if (event.iteration != iteration) {
            iteration = event.iteration;
            whole = i;
        }
        bool optional = iteration - first.iteration >= LEAST_ITERATIONS;
        if (optional && (whole >= ENOUGH_ROWS || event.retired >= max_width))
            return whole;
    }
    return count;
}

psi_panel psi_timeline_panel(const psi_view *view, uint32_t first, uint32_t length,
                             uint32_t max_width)
{
    psi_panel panel = {.first = first, .end = first, .width = 1};
    for (; panel.end < length; panel.end++) {
        ps_event event = psi_view_event(view, panel.end);
        psi_stages stages = psi_timeline_stages(&event);
        uint32_t retired = stages.start[PSI_STAGE_COUNT];
        if (panel.end == first) {
            /* After a long wait the start is dropped, as the execution says more. */
            uint32_t executes = stages.start[PSI_STAGE_EXECUTE];
            bool late = executes - event.issued > max_width / 2;
            panel.origin = late ? executes - max_width / 4 : event.issued;
            panel.origin -= panel.origin % ROUND_CYCLES;
        } else if (stages.start[PSI_STAGE_EXECUTE] >= panel.origin + max_width ||
                   retired < panel.origin) {
            break;
        }
        panel.width = PSI_MIN(PSI_MAX(panel.width, retired - panel.origin + 1), max_width);
    }
    return panel;
}

psi_stages psi_timeline_stages(const ps_event *event)
{
    psi_stages stages = {
        {event->issued, event->ready, event->dispatched, event->completed, event->retired}};
    if (event->role == PS_UOP_RENAME)
        stages.start[PSI_STAGE_PORT] = stages.start[PSI_STAGE_EXECUTE] =
            stages.start[PSI_STAGE_DONE] = event->issued;
    for (int s = 1; s <= PSI_STAGE_COUNT; s++)
        stages.start[s] = PSI_MAX(stages.start[s], stages.start[s - 1]);
    return stages;
}
