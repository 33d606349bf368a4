/* Laying a trace out as a timeline. It is cut into panels of bounded width, so that its size stays
 * linear in the number of uops however long they wait. */
#ifndef PSI_REPORT_TIMELINE_H
#define PSI_REPORT_TIMELINE_H

#include "report/view.h"

/* The events from `first` to before `end`, drawn over `width` cycles from `origin`. */
typedef struct psi_panel {
    uint32_t first, end;
    uint32_t origin, width;
} psi_panel;

typedef enum psi_stage {
    PSI_STAGE_INPUT, /* issued, and waiting for an input */
    PSI_STAGE_PORT,  /* ready, and waiting for its port */
    PSI_STAGE_EXECUTE,
    PSI_STAGE_DONE, /* waiting to retire */
    PSI_STAGE_COUNT
} psi_stage;

/* Stage s lasts from start[s] to before start[s + 1]; the uop retires at the last. */
typedef struct psi_stages {
    uint32_t start[PSI_STAGE_COUNT + 1];
} psi_stages;

/* How many events to draw: whole iterations from the first. */
uint32_t psi_timeline_length(const psi_view *view, uint32_t max_width);
psi_panel psi_timeline_panel(const psi_view *view, uint32_t first, uint32_t length,
                             uint32_t max_width);
psi_stages psi_timeline_stages(const ps_event *event);

#endif
