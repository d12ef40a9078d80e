/* Saving and restoring an instance. A snapshot holds no pointer, so its bytes are its serial form. */
#include "instance.h"

enum { SNAPSHOT_VERSION = 1 };

static const char SIGNATURE[12] = "dynbem-fmu";

typedef struct {
    char signature[sizeof SIGNATURE];
    uint32_t version;
    char guid[40];
    uint64_t checksum; /* of all that follows; filled in only when serialized */
    Progress progress;
    double values[];
} Snapshot;

static size_t snapshot_size(void) { return sizeof(Snapshot) + rotor.at.end * sizeof(double); }

/* FNV-1a, a word at a time, with the high half folded back so that every bit spreads. */
static uint64_t checksum(const char *snapshot) {
    uint64_t hash = 0xcbf29ce484222325, word;
    for (size_t at = offsetof(Snapshot, progress); at < snapshot_size(); at += sizeof word) {
        memcpy(&word, snapshot + at, sizeof word);
        hash = (hash ^ word) * 0x100000001b3;
        hash ^= hash >> 32;
    }
    return hash;
}

static fmi2Status check_header(const Instance *instance, const Snapshot *snapshot) {
    if (memcmp(snapshot->signature, SIGNATURE, sizeof SIGNATURE))
        return fail(instance, "the saved state", "is not one of dynbem-fmu");
    if (snapshot->version != SNAPSHOT_VERSION)
        return fail(instance, "the saved state", "has a format version that this FMU cannot read");
    if (memcmp(snapshot->guid, rotor.guid, strlen(rotor.guid)))
        return fail(instance, "the saved state", "belongs to another FMU");
    return fmi2OK;
}

fmi2Status fmi2GetFMUstate(fmi2Component component, fmi2FMUstate *handle) {
    Instance *instance = component;
    if (!instance || !handle) return fail_null(instance, __func__);
    if (*handle && check_header(instance, *handle)) return fmi2Error;
    Snapshot *snapshot = *handle ? *handle : calloc(1, snapshot_size());
    if (!snapshot) return fail(instance, __func__, "ran out of memory");
    memcpy(snapshot->signature, SIGNATURE, sizeof SIGNATURE);
    snapshot->version = SNAPSHOT_VERSION;
    memcpy(snapshot->guid, rotor.guid, strlen(rotor.guid));
    snapshot->progress = instance->progress;
    memcpy(snapshot->values, instance->values, rotor.at.end * sizeof(double));
    *handle = snapshot;
    return fmi2OK;
}

fmi2Status fmi2SetFMUstate(fmi2Component component, fmi2FMUstate handle) {
    Instance *instance = component;
    const Snapshot *snapshot = handle;
    if (!instance || !snapshot) return fail_null(instance, __func__);
    if (check_header(instance, snapshot)) return fmi2Error;
    instance->progress = snapshot->progress;
    memcpy(instance->values, snapshot->values, rotor.at.end * sizeof(double));
    return fmi2OK;
}

fmi2Status fmi2FreeFMUstate(fmi2Component instance, fmi2FMUstate *handle) {
    if (!instance) return fmi2Error;
    if (handle) {
        free(*handle);
        *handle = NULL;
    }
    return fmi2OK;
}

fmi2Status fmi2SerializedFMUstateSize(fmi2Component instance, fmi2FMUstate handle, size_t *size) {
    if (!instance || !handle || !size) return fail_null(instance, __func__);
    *size = snapshot_size();
    return fmi2OK;
}

fmi2Status fmi2SerializeFMUstate(fmi2Component instance, fmi2FMUstate handle, fmi2Byte bytes[],
                                 size_t size) {
    if (!instance || !handle || !bytes) return fail_null(instance, __func__);
    if (check_header(instance, handle)) return fmi2Error;
    if (size < snapshot_size()) return fail(instance, __func__, "was given too small a buffer");
    uint64_t sum = checksum(handle);
    memcpy(bytes, handle, snapshot_size());
    memcpy(bytes + offsetof(Snapshot, checksum), &sum, sizeof sum);
    return fmi2OK;
}

fmi2Status fmi2DeSerializeFMUstate(fmi2Component instance, const fmi2Byte bytes[], size_t size,
                                   fmi2FMUstate *handle) {
    if (!instance || !bytes || !handle) return fail_null(instance, __func__);
    Snapshot header;
    if (size < sizeof header) return fail(instance, "the saved state", "is truncated");
    memcpy(&header, bytes, sizeof header);
    if (check_header(instance, &header)) return fmi2Error;
    if (size < snapshot_size()) return fail(instance, "the saved state", "is truncated");
    if (header.checksum != checksum(bytes)) return fail(instance, "the saved state", "is damaged");
    /* Unlike fmi2GetFMUstate, the standard gives the handle no meaning on entry. */
    Snapshot *snapshot = calloc(1, snapshot_size());
    if (!snapshot) return fail(instance, __func__, "ran out of memory");
    *handle = memcpy(snapshot, bytes, snapshot_size());
    return fmi2OK;
}
