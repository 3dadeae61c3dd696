-- The upload that a recording came in, so that a whole upload can be listed or removed. It is NULL for
-- those of earlier releases.
ALTER TABLE recordings ADD COLUMN upload TEXT;
CREATE INDEX recordings_by_upload ON recordings (upload);
