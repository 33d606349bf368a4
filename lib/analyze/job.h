/* One analysis: its options and its working memory. */
#ifndef PSI_ANALYZE_JOB_H
#define PSI_ANALYZE_JOB_H

#include "bounds/bounds.h"
#include "sim/sim.h"

typedef struct psi_job {
    const ps_uarch *cpu;
    const ps_block *block;
    ps_analyze_opts opts;
    psi_bounds_work bounds;
    psi_sim_work sim;
} psi_job;

/* Lays the job out in the result's memory, which grows if it may, ready for psi_lower. */
ps_status psi_job_plan(psi_job *job, ps_result *result, ps_error *err);

/* Fills the result's advice. It lowers the block several times, and so comes before the analysis
 * proper. */
ps_status psi_advise(psi_job *job, ps_result *result, ps_error *err);

#endif
