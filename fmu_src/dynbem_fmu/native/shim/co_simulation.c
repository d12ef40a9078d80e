/* Co-simulation. The kernels divide a step as they need, so any size will do. */
#include "instance.h"

/* A host that adds up its steps may end this far past its stop time, relatively. */
static const double TIME_TOLERANCE = 1e-6;

fmi2Status fmi2DoStep(fmi2Component component, fmi2Real time, fmi2Real step,
                      fmi2Boolean /* no earlier state will be restored */) {
    Instance *instance = component;
    if (!instance || instance->type != fmi2CoSimulation)
        return fail(instance, __func__, "needs a co-simulation instance");
    Progress *progress = &instance->progress;
    if (progress->phase != RUNNING)
        return fail(instance, __func__, "must come between initialization and fmi2Terminate");
    if (!is_finite(step) || step <= 0)
        return fail(instance, "the time step", "must be a finite number above zero");
    double slack = TIME_TOLERANCE * (step + __builtin_fabs(progress->stop_time));
    if (time + step > progress->stop_time + slack)
        return fail(instance, "the step", "ends after the stop time of fmi2SetupExperiment");
    if (prepare_state(instance) || run(instance, STEP, rotor.at.inputs, step)) return fmi2Error;
    progress->state_taken = true;
    progress->time = time + step;
    return fmi2OK;
}

fmi2Status fmi2GetRealStatus(fmi2Component component, const fmi2StatusKind kind, fmi2Real *value) {
    Instance *instance = component;
    if (!instance || !value) return fail_null(instance, __func__);
    if (kind != fmi2LastSuccessfulTime) return fmi2Discard;
    *value = instance->progress.time;
    return fmi2OK;
}

fmi2Status fmi2GetBooleanStatus(fmi2Component instance, const fmi2StatusKind kind,
                                fmi2Boolean *value) {
    if (!instance || !value) return fail_null(instance, __func__);
    if (kind != fmi2Terminated) return fmi2Discard;
    *value = fmi2False;
    return fmi2OK;
}

/* fmi2Discard is the standard's answer for a status that is not available. */
static fmi2Status no_status(fmi2Component instance) { return instance ? fmi2Discard : fmi2Error; }

fmi2Status fmi2GetStatus(fmi2Component c, const fmi2StatusKind, fmi2Status *) {
    return no_status(c);
}

fmi2Status fmi2GetIntegerStatus(fmi2Component c, const fmi2StatusKind, fmi2Integer *) {
    return no_status(c);
}

fmi2Status fmi2GetStringStatus(fmi2Component c, const fmi2StatusKind, fmi2String *) {
    return no_status(c);
}

fmi2Status fmi2CancelStep(fmi2Component c) { return fail(c, __func__, "is not supported"); }

fmi2Status fmi2SetRealInputDerivatives(fmi2Component c, const fmi2ValueReference[], size_t,
                                       const fmi2Integer[], const fmi2Real[]) {
    return fail(c, __func__, "is not supported: inputs are held over a step");
}

fmi2Status fmi2GetRealOutputDerivatives(fmi2Component c, const fmi2ValueReference[], size_t,
                                        const fmi2Integer[], fmi2Real[]) {
    return fail(c, __func__, "is not supported");
}
