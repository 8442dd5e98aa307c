// The supervisor runs one submission's commands, one at a time, inside its sandbox.
//
//   stagemark --- bwrap --- supervisor (process 1 of the sandbox) --- the command --- whatever that starts
//
// As process 1 it cannot be signalled from inside, inherits every orphan, and takes the whole sandbox with it when it
// exits, which it does as soon as stagemark closes its stdin. After each job it ends every other process and empties
// every writable folder, so jobs share nothing. Requests arrive on stdin and replies leave on stdout: see protocol.ts.
//
// The parts are included, not linked, so that one compiler run builds it on first use.
#define _GNU_SOURCE
#include "wire.h"

#include "confine.h"
#include "folders.h"
#include "usage.h"

#include "stuck.h"

#include "watch.h"

enum request { REQUEST_SHARED = 1, REQUEST_JOB, REQUEST_END_OF_BATCH };

static struct job take_job(struct slice *request) {
    struct job job;
    job.cpu_ms = take_number(request);
    job.wall_ms = take_number(request);
    job.memory_kb = take_number(request);
    job.output_bytes = take_number(request);
    job.stop_after_lines = take_number(request);
    job.full_time = take_number(request);
    job.argv = take_strings(request);
    job.env = take_strings(request);
    job.input = take_bytes(request);
    return job;
}

static enum ending serve_job(struct slice request, struct slice shared) {
    static struct run run;
    static struct buffer reply;
    struct job job = take_job(&request);
    struct slice files = request;
    for (;; job.full_time = 1) {
        request = files;
        lay_files(&(struct slice){shared.data, shared.length});
        lay_files(&request);
        run_job(job, &run);
        if (run.ending != TO_START_AGAIN) break;
        empty_folders();
    }

    reply.length = 0;
    put_number(&reply, run.ending);
    put_number(&reply, run.detail);
    put_number(&reply, run.cpu_ms);
    put_bytes(&reply, run.output[0].data, run.output[0].length);
    put_bytes(&reply, run.output[1].data, run.output[1].length);
    uint32_t collect_all = take_number(&request);
    char **wanted = take_strings(&request);
    if (run.ending == EXITED || run.ending == CRASHED) collect_files(&reply, collect_all, wanted);
    send_message(reply.data, reply.length);

    empty_folders();
    free(wanted);
    free(job.argv);
    free(job.env);
    return run.ending;
}

int main(void) {
    // Anywhere else, ending "every other process" would end the user's own.
    if (getpid() != 1) fail("not process 1 of a sandbox");
    static char reply_buffer[1 << 17];
    setvbuf(stdout, reply_buffer, _IOFBF, sizeof reply_buffer);
    confine();
    open_folders();
    prepare_to_watch();
    end_batch();

    struct buffer request = {0}, shared = {0};
    int skipping = 0;
    for (uint32_t kind; (kind = receive_message(&request));) {
        if (kind == REQUEST_SHARED) {
            shared.length = longest_exit_ms = 0;
            append(&shared, request.data, request.length);
        } else if (kind == REQUEST_END_OF_BATCH) {
            skipping = 0;
            end_batch();
        } else if (!skipping) {
            skipping = serve_job(whole(&request), whole(&shared)) == TIME_LIMIT;
        }
    }
    return 0;
}
