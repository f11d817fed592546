"""Give the library's log loss probabilities, and then scores.

Output:
    wrong: 0.570 from p
    right: 0.164 from logit(p)
"""

from boundaries import log_loss, logit

y, p = [0, 1], [0.2, 0.9]

wrong = log_loss(y, p)
right = log_loss(y, logit(p))

print(f"wrong: {wrong:.3f} from p")
print(f"right: {right:.3f} from logit(p)")
