# An id is a row of two 32-bit halves, and ⍷ works on rows.
users ⇐ ≠⍷ (hits.mobilePhone≠0) / hits.userID
