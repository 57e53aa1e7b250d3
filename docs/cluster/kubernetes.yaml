# One simulation as an Indexed Job. This recipe is untested.
# It needs an image with oddsmith on its PATH, and a ReadWriteMany volume that supports file locks.
apiVersion: batch/v1
kind: Job
metadata:
  name: oddsmith
spec:
  completionMode: Indexed
  completions: 64
  parallelism: 16
  backoffLimitPerIndex: 10
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: shard
          image: oddsmith:0.1.0
          # Kubernetes counts from 0, and shards from 1.
          command: [sh, -c]
          args:
            - >-
              shard=`expr $JOB_COMPLETION_INDEX + 1`;
              exec oddsmith simulate lottery ticket --rules powerball --trials 1e14 --seed 1
              --threads 4 --shard $shard/64 --out /runs/shards/$shard
          resources:
            requests: { cpu: "4", memory: 128Mi }
          volumeMounts:
            - { name: runs, mountPath: /runs }
      volumes:
        - name: runs
          persistentVolumeClaim: { claimName: oddsmith-runs }
