-- The upload that a recording came in, so that a whole upload can be listed or removed. It is NULL for
-- those of earlier releases.
ALTER TABLE recordings ADD COLUMN upload TEXT;
CREATE INDEX recordings_by_upload ON recordings (upload);

-- In `series`, a recording of a variant other than classic is now -1 less that variant.
DROP INDEX results_to_clear;
CREATE INDEX results_to_clear ON results (finished_at) WHERE ending != 'won' AND has_log AND series >= 0;
