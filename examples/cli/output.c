#include "output.h"

#include "fail.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_OUTPUTS = 8, MAX_LINKS = 40, BUFFER_BYTES = 1 << 16 };

struct output {
    // As the user gave it.
    const char *path;
    // Absolute, with no symbolic link in it.
    char target[PATH_MAX];
    char temporary[PATH_MAX];
    volatile sig_atomic_t has_temporary;
    mode_t mode;
    FILE *stream;
    char buffer[BUFFER_BYTES];
};

static output outputs[MAX_OUTPUTS];
static int output_count;
static const char *input_path;

static const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// Replaces the last part of `path`, which has room for PATH_MAX bytes.
static void replace_name(const output *file, char *path, const char *name) {
    size_t kept = *name == '/' ? 0 : (size_t)(last_part(path) - path), length = strlen(name);
    if (kept + length >= PATH_MAX) fail("cannot write %s: %s", file->path, strerror(ENAMETOOLONG));
    memcpy(path + kept, name, length + 1);
}

// realpath alone would refuse a file, or the end of a link, that does not exist yet.
static void find_target(output *file) {
    char path[PATH_MAX] = "", text[PATH_MAX];
    replace_name(file, path, file->path);
    for (int links = 0; links < MAX_LINKS; links++) {
        ssize_t length = readlink(path, text, sizeof text - 1);
        if (length < 0) break;
        text[length] = '\0';
        replace_name(file, path, text);
    }
    snprintf(text, sizeof text, "%s", last_part(path));
    replace_name(file, path, ".");
    if (!realpath(path, file->target)) fail_on_file("write", file->path);
    strncat(file->target, "/", sizeof file->target - strlen(file->target) - 1);
    replace_name(file, file->target, text);
}

static mode_t mode_to_keep(const output *file) {
    struct stat existing;
    if (stat(file->path, &existing) == 0) {
        if (!S_ISREG(existing.st_mode)) fail("cannot write %s: not a regular file", file->path);
        if (access(file->path, W_OK) != 0) fail_on_file("write", file->path);
        return existing.st_mode & 0777;
    }
    if (errno != ENOENT) fail_on_file("write", file->path);
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static int is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return strcmp(a, b) == 0 || (stat(a, &first) == 0 && stat(b, &second) == 0 &&
                                 first.st_dev == second.st_dev && first.st_ino == second.st_ino);
}

static int create_temporary(output *file) {
    memcpy(file->temporary, file->target, sizeof file->temporary);
    replace_name(file, file->temporary, ".procgen-XXXXXX");
    hold_interruptions(1);
    int descriptor = mkstemp(file->temporary);
    if (descriptor < 0) fail_on_file("write", file->path);
    file->has_temporary = 1;
    hold_interruptions(0);
    return descriptor;
}

static void remove_temporary(output *file) {
    if (file->has_temporary) unlink(file->temporary);
    file->has_temporary = 0;
}

void protect_input(const char *path) { input_path = path; }

output *plan_output(const char *path) {
    if (output_count == MAX_OUTPUTS) fail("more than %d outputs", MAX_OUTPUTS);
    output *file = &outputs[output_count++];
    file->path = path;
    file->mode = mode_to_keep(file);
    find_target(file);
    if (input_path && is_same_file(input_path, file->target))
        fail("the input %s and the output %s are the same file", input_path, path);
    for (const output *other = outputs; other < file; other++)
        if (is_same_file(other->target, file->target))
            fail("the outputs %s and %s are the same file", other->path, path);
    // Only a trial: a program killed for its memory could not remove the file later.
    close(create_temporary(file));
    remove_temporary(file);
    return file;
}

void open_output(output *file) {
    int descriptor = create_temporary(file);
    fchmod(descriptor, file->mode); // fails on file systems without modes, which is harmless
    file->stream = fdopen(descriptor, "wb");
    if (!file->stream) fail_on_file("write", file->path);
    setvbuf(file->stream, file->buffer, _IOFBF, sizeof file->buffer);
}

void write_output(output *file, const void *data, size_t size) {
    // The JPEG encoder hands over one byte at a time.
    int failed = size == 1 ? putc_unlocked(*(const unsigned char *)data, file->stream) == EOF
                           : fwrite(data, 1, size, file->stream) != size;
    if (failed) fail_on_file("write", file->path);
}

void print_output(output *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int failed = vfprintf(file->stream, format, arguments) < 0;
    va_end(arguments);
    if (failed) fail_on_file("write", file->path);
}

int has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

const char *output_name(const output *file) { return last_part(file->path); }

void commit_outputs(void) {
    for (output *file = outputs; file < outputs + output_count; file++)
        if (fclose(file->stream) != 0) fail_on_file("write", file->path);
    hold_interruptions(1);
    for (output *file = outputs; file < outputs + output_count; file++) {
        if (rename(file->temporary, file->target) != 0) fail_on_file("replace", file->path);
        file->has_temporary = 0;
    }
}

void discard_outputs(void) {
    for (int i = 0; i < MAX_OUTPUTS; i++)
        remove_temporary(&outputs[i]);
}
